"""What the table's widget adds to a display: its picture, late clicks, failures and closing."""

import random
import re

import pytest
from ipycanvas import Canvas
from ipywidgets import HTML
from ipywidgets.widgets.widget import _instances

from cardlab import casino, records, widgets
from cardlab.course.syllabus import read_course
from cardlab.draw import svg_of
from cardlab.learner.roster import Roster
from tests.blunders import before_the_queen, queen
from tests.games import HOSTILE, SCRIPT
from tests.learner.bar import with_learners
from tests.widgets.clicker import Clicker, descendants
from tests.widgets.kernel import Kernel
from tests.widgets.monkey import Monkey

ELSEWHERE = "New game…", "Undo", "Replay and save"


def opened(exercise_id):
    return Clicker(widgets.exercise(exercise_id))


def casino_table(hand, table):
    return Clicker(widgets.play(casino.position([hand, "8H KS"], table=table), seed=0))


@pytest.mark.parametrize(
    ("exercise_id", "secret"),
    [
        ("two-could-start", "M-61-6"),  # the arrow of the player to move
        ("an-odd-table", "Pass three cards to"),
        ("dealing-to-seven", "Kitty: "),
        ("dealing-to-six", "You: "),
    ],
)
def test_the_felt_keeps_the_answer_back_until_it_is_given(exercise_id, secret):
    exercise = read_course().exercise(exercise_id)
    table = opened(exercise_id)
    assert secret not in table.table._repr_mimebundle_()["image/svg+xml"]
    assert secret not in svg_of(table.scene)
    assert secret in svg_of(table.solve(exercise).scene)


def test_a_question_does_not_show_its_answer():
    for exercise_id in ("high-cards-everywhere", "still-in-the-trick", "price-of-a-trick"):
        table = opened(exercise_id)
        assert "Winning" not in table.table._repr_mimebundle_()["image/svg+xml"]
        assert "cancelled" not in table.status


def test_a_mistyped_id_gets_a_suggestion():
    with pytest.raises(ValueError, match="nearest is 'first-build'"):
        widgets.exercise("first-biuld")


@pytest.mark.parametrize("label", ["nine of diamonds", "two of clubs", "Trail"])
def test_a_click_that_was_on_its_way_when_the_cards_set_off_does_nothing(monkeypatch, label):
    kernel, table = Kernel(monkeypatch), opened("choose-your-build").choose("2C")
    kernel.watch(descendants(table.table))
    (late,) = [each for each in table.buttons if each.description == label]
    table.click("Trail")
    if late.comm:  # a kernel drops what is sent to a closed widget
        late.click()
    table.click("Skip the animation")
    assert table.status.startswith("Not quite") and table.actions == ["Try again"]


@pytest.mark.parametrize(("game", "players"), [("hearts", 10), (casino, 3)])
def test_random_clicks_finish_a_round_and_closing_leaves_no_widget(game, players, caplog):
    before = set(_instances)
    rng, table = random.Random(1), Clicker(widgets.play(game, players, seed=1))
    for _click in range(5000):
        if "The round is over" in table.status:
            break
        useful = table.with_class("cardlab-main") or table.with_class("cardlab-chosen")[2:]
        rng.choice(
            useful or [each for each in table.buttons if each.description not in ELSEWHERE]
        ).click()
    assert "The round is over" in table.status and not caplog.records
    table.table.close()
    assert set(_instances) == before


def test_names_stay_text():
    state = casino.position(["2C 3C", "8H KS"], table="6D")
    table = Clicker(widgets.play(state, names=["<b>", "<script>"])).choose("2C").click("Trail")
    assert "<script>" in table.status
    assert "<script>" not in table.with_class("cardlab-status")[0].value


def test_a_failure_is_told_on_the_table_and_keeps_the_game(monkeypatch, caplog):
    table = casino_table("2C 3C", "6D").choose("2C")
    with monkeypatch.context() as patch:
        patch.setattr("cardlab.draw.storyboard", None)
        assert "Something went wrong" in table.click("Trail").status
    assert caplog.records
    assert "You trailed the 2♣" in table.click("Trail").status


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        (["poker"], {}, "no game 'poker'"),
        (["casino"], {"names": ["Ana"]}, "list of 2 names"),
        (["casino"], {"people": [2]}, "from 0 to 1"),
        (["casino"], {"people": 1}, "a list of seats"),
        (["casino"], {"people": []}, "needs a person"),
        (["casino"], {"names": ["Ana", "ana"]}, "Two players are called “Ana”"),
        (["casino"], {"bot": "master"}, "Use random, beginner, club, expert"),
        (["casino"], {"rules": "roayl"}, "no rules called 'roayl'. Use standard, classic, royal"),
        (["hearts", 11], {}, "6 to 10 players, not 11"),
        ([casino.deal(2), 3], {}, "its own players"),
    ],
)
def test_a_wrong_call_says_what_would_do(arguments, options, words):
    with pytest.raises(ValueError, match=words):
        widgets.play(*arguments, **options)


def test_a_table_that_closes_shrinks_its_canvas_which_the_page_would_keep(monkeypatch):
    table = casino_table("3S", "5D")
    (canvas,) = [each for each in descendants(table.table) if isinstance(each, Canvas)]
    Kernel(monkeypatch).watch([canvas])
    table.table.close()
    assert (canvas.width, canvas.height) == (1, 1)


@pytest.mark.parametrize(
    ("given", "words"),
    [("nothing.cards", "Cannot read nothing.cards"), ([], "takes a state"), (7, "not 7")],
)
def test_what_is_no_game_is_refused(given, words):
    with pytest.raises(ValueError, match=words):
        widgets.replay(given)


def test_markup_in_a_game_stays_text():
    table, seen = Clicker(widgets.replay(records.loads(HOSTILE))), 0
    for _step in Monkey(table.table, 1, typed=[SCRIPT]).presses(250):
        parts = [each.value for each in descendants(table.table) if isinstance(each, HTML)]
        shown = " ".join([*parts, table.table._repr_mimebundle_()["image/svg+xml"]])
        assert not re.search("<script|<img|<b>Ana", shown)
        seen += "&lt;script&gt;" in shown
    assert seen > 200


def test_a_late_click_on_the_mistake_of_another_player_does_nothing(caplog):
    table = Clicker(widgets.replay(queen())).click("To the end", "Review").answer("Player", "Citra")
    (late,) = [each for each in table.buttons if each.description == "Try turn 1 again"]
    table.answer("Player", "Ana")
    late.click()
    assert table.with_class("cardlab-review") and not caplog.records


def test_a_double_click_on_the_way_back_from_the_replay_counts_once(caplog):
    table = Clicker(widgets.play(before_the_queen(), seed=1)).make("KS").play_the_round()
    table.click("Review", "Replay with the notes")
    (back,) = [each for each in table.with_class("cardlab-button") if "review" in each.description]
    for _click in range(3):  # the first only warns that the notes are not saved
        back.click()
    assert (
        "Turn 1" in table.with_class("cardlab-mistake")[0].children[0].value
        and caplog.records == []
    )


def test_nine_bots_are_animated_in_a_second_and_a_half(monkeypatch):
    table, waits = Clicker(widgets.play("hearts", 10, seed=1)), []
    show = table.table.show

    def timed(screen, steps=()):
        waits.append(sum(step.beat.moving + step.beat.resting for step in steps))
        show(screen, steps)

    monkeypatch.setattr(table.table, "show", timed)
    table.play_the_round()
    assert max(waits) == pytest.approx(1.5)


@pytest.mark.parametrize("game", ["hearts", "casino"])
def test_random_use_of_every_control_breaks_nothing_and_leaks_nothing(game, caplog):
    before, rng = set(_instances), random.Random(2)
    table = Clicker(widgets.play(game, seed=2, people=[0, 1]))
    for _step in range(400):
        if table.with_class("cardlab-review"):
            table.click("Back to the game")
        elif table.with_class("cardlab-form"):
            fields = table.with_class("cardlab-field")  # the ticks among them are the settings'
            field = rng.choice([each for each in fields if not isinstance(each.value, bool)])
            if hasattr(field, "options"):
                field.index = rng.randrange(len(field.options))
            else:
                field.value = rng.choice(["", "2", "2", "21", "x"])
            fold = "More options" if table.with_class("cardlab-short-form") else "Fewer options"
            table.click(*rng.choice([[], [fold], [fold], ["Deal"], ["Deal"], ["Keep playing"]]))
        elif rng.random() < 0.6:
            chosen = table.with_class("cardlab-chosen")
            chosen[0].click() if chosen else table.play_a_turn()
        else:
            # The replay has a test of this kind to itself.
            rng.choice([b for b in table.buttons if b.description != "Replay and save"]).click()
    table.table.close()
    assert not caplog.records and set(_instances) == before


def test_a_table_catches_up_when_the_learner_changes_twice_in_a_moment(monkeypatch):
    with_learners("Ayu", "Budi", "Citra")
    table, (first, second, _third) = widgets.play("casino", seed=1), Roster().everyone()
    in_turn = iter([first, first])
    monkeypatch.setattr(Roster, "current", lambda _roster: next(in_turn, second))
    for _look in range(2):
        table.follow()
        assert table.display.learner == table.learner
    assert "Learner: Budi" in Clicker(table).text("note")
