"""The map, a lesson's end, the reference card, comparisons, guided rounds and tests."""

import re
from pathlib import Path

import pytest

from cardlab import casino, hearts, widgets
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.exercises.small_round import SmallRound
from cardlab.course.syllabus import read_course
from cardlab.draw import svg_of
from cardlab.records.house_rules import SavedRules
from tests.learners import progress
from tests.table.player import cards_in
from tests.widgets.clicker import Clicker

COURSE = read_course()
TABLES = [table for page in COURSE.pages for table in page.tables]


def each(kind):
    found = [table for table in TABLES if isinstance(table, kind)]
    found = [table for table in found if not isinstance(table, SmallRound)]  # tested at the table
    return pytest.mark.parametrize("part", found, ids=lambda part: part.id)


def finish(*lesson_ids):
    for lesson_id in lesson_ids:
        for exercise_id in COURSE.page(lesson_id).task_ids:
            progress().note(exercise_id, solved=True, attempts=1, outcome="right")


def way_in(language=None):
    (html,) = Clicker(widgets.progress(language=language)).with_class("cardlab-map")
    return re.search('class="cardlab-continue" href="(.+?)">(.+?):', html.value).groups()


def test_the_map_leads_on_from_where_the_learner_left_off():
    assert way_in() == ("basics-cards.ipynb", "Start here")
    progress().note("first-capture", attempts=1)
    assert way_in() == ("casino-capturing.ipynb", "Continue where you left off")
    finish("casino-combining", "casino-round-pairs", "casino-capturing")
    assert way_in("id") == ("casino-face-cards.id.ipynb", "Lanjutkan")
    finish("hearts-test")
    assert way_in()[0] == "casino-face-cards.ipynb"
    finish("tonight-hearts")
    assert way_in() == ("play-hearts.ipynb", "Continue with")
    progress().note("casino-tonight-start", attempts=1)
    finish("tonight-hearts")
    assert way_in() == ("tonight-casino.ipynb", "Continue where you left off")


def test_a_short_path_counts_on_the_map_once_it_is_begun():
    total = sum(len(COURSE.page(each).task_ids) for each in COURSE.path_ids)
    assert f"0 of {total} exercises" in Clicker(widgets.progress()).text("map")
    finish("tonight-hearts")
    assert f"12 of {total + 12} exercises" in Clicker(widgets.progress()).text("map")


def test_the_reference_card_opens_at_the_game_last_worked_on():
    assert Clicker(widgets.reference()).text("reference").startswith("Hearts")
    finish("tonight-casino")
    assert Clicker(widgets.reference()).text("reference").startswith("Casino")


def test_the_map_follows_what_another_notebook_saves():
    board, count = widgets.progress(), len(COURSE.page("hearts-tricks").task_ids)
    assert f"0/{count} Tricks" in Clicker(board).text("map")
    Clicker(widgets.exercise("first-trick")).choose("AD")
    board.follow()
    assert f"1/{count} Tricks" in Clicker(board).text("map")


def test_a_lesson_is_reset_by_two_clicks_and_no_other_is():
    finish("hearts-tricks", "hearts-voids")
    table = Clicker(widgets.exercise("first-trick")).choose("AD")
    end = Clicker(widgets.progress("hearts-tricks")).click("Reset this lesson")
    assert "All done" in end.text("lesson-end")
    assert "0 of" in end.click("Yes, clear them").text("lesson-end")
    assert "Your turn" in table.status and table.text("note") == ""
    assert "All done" in Clicker(widgets.progress("hearts-voids")).text("lesson-end")
    assert progress().load().exercises["first-trick"].attempts == 2


def test_a_reset_falls_to_no_second_click_and_can_be_undone_on_another_day():
    finish("hearts-tricks")
    end = Clicker(widgets.progress("hearts-tricks"))
    (reset,) = [each for each in end.buttons if each.description == "Reset this lesson"]
    for _click in range(5):
        reset.click()
        assert "All done" in end.text("lesson-end")
    assert "0 of" in end.click("Yes, clear them").text("lesson-end")
    Clicker(widgets.exercise("first-trick")).choose("AD")
    end = Clicker(widgets.progress("hearts-tricks"))
    assert "All done" in end.click("Undo the reset").text("lesson-end")
    assert "Undo the reset" not in [each.description for each in end.buttons]
    assert progress().load().exercises["first-trick"].attempts == 2


def test_cleared_ticks_of_format_1_are_read(tmp_path):
    Clicker(widgets.exercise("first-trick")).click("Hint")
    sample = Path(__file__).parents[1] / "samples" / "resets-1.json"
    (tmp_path / "resets.json").write_bytes(sample.read_bytes())
    end = Clicker(widgets.progress("hearts-tricks")).click("Undo the reset")
    assert "1 of" in end.text("lesson-end")


def card(game, rules):
    board = Clicker(widgets.reference()).answer("Game", game).answer("Rules", rules)
    return board.text("reference")


@pytest.mark.parametrize(
    ("game", "rules", "lines", "absent"),
    [
        ("Hearts", "Standard", ["7 players: 14 cards each, and 6 in", "32½ points in all"], "52"),
        ("Hearts", "Classic", ["Each heart: 1 point.", "Take 52 off"], "¼"),
        ("Hearts", "Plain", ["Shuffle 52 cards", "3 players: 17 cards each, and 1"], "Twins"),
        ("Casino", "Standard", ["3 players: 4 deals", "A: 1.", "Last capture: 1 point"], "J: 11"),
        ("Casino", "Classic", ["takes one card of its own rank"], "Last capture:"),
        ("Casino", "Royal", ["Q: 12.", "A: 1 or 14."], "no value"),
        ("Casino", "Nordic", ["2♠: 15 from the hand, 2 on the", "Most cards: 1 point"], "raise"),
        ("Casino", "Swedish", ["Most spades: 2 points"], "raise"),
        ("Casino", "Reverse", ["must capture all", "The lowest total wins"], "highest"),
        ("Casino", "Spade", ["Spades: 1 point each", "J♠, extra: 1 point"], "Most spades"),
    ],
)
def test_the_reference_card_follows_a_preset(game, rules, lines, absent):
    text = card(game, rules)
    assert [line for line in lines if line not in text] == [] and absent not in text


def test_the_reference_card_follows_saved_house_rules():
    SavedRules("casino").save("<b>Ours", casino.Rules(sweep=3, five_of_spades=True, target=11))
    SavedRules("hearts").save("Club", hearts.Rules(even_hands=True, passing=False))
    assert re.search("<b>Ours.*The 5♠ can.*Sweeps: 3 points each.*on 11 or", card("Casino", "<b>"))
    assert re.search(
        "6 players: 16 cards each, and 8 .*No cards are passed", card("Hearts", "Club")
    )


@pytest.mark.parametrize("kind", [hearts.Rules, casino.Rules])
def test_every_option_changes_the_card(kind):
    others = {"packs": 1, "face_capture": "one"}
    usual = kind()
    for name, value in vars(usual).items():
        base = {"building": False} if name == "must_capture" else {}
        changed = others.get(name) or (not value if isinstance(value, bool) else value + 1)
        for shelved, options in (("A", base), ("B", {**base, name: changed})):
            SavedRules(kind.game).save(shelved, kind(**options))
        one, other = (card(kind.title, each).partition("Before play")[2] for each in "AB")
        assert one != other, name


@each(Comparison)
def test_a_comparison_is_played_on_both_tables_at_once(part):
    part.prove()
    board = widgets.exercise(part.id)
    left, right = map(Clicker, board.tables)
    left.choose(cards_in(part.move))
    chosen = [len(table.with_class("cardlab-chosen")) for table in (left, right)]
    assert chosen[0] == chosen[1] > 0
    verb = "Trail" if "trail" in part.move else "Build" if "builds" in part.move else "Capture"
    table, label = next((t, a) for t in (right, left) for a in t.actions if a.startswith(verb))
    table.click(label)
    assert Clicker(board).text("task") == part.lesson
    assert (left.status, left.sheet) != (right.status, right.sheet)
    assert Clicker(board).click("Start again").text("task") == part.prompt


@each(GuidedRound)
def test_a_guided_round_has_a_note_at_every_turn_and_counts_once_it_is_over(part):
    table, notes = Clicker(widgets.exercise(part.id)), set()
    assert table.click("Hint").text("note").startswith("Hint: ")
    while not table.state.is_over:
        note = table.text("note")
        assert note or "Next trick" in table.actions
        assert "Next trick" in table.actions or not progress().load().solved([part.id])
        notes |= {rule for rule, text in part.notes.items() if text in note}
        table.play_a_turn()
    assert len(notes) >= 7 and part.notes["game-end"] in table.text("note")
    assert progress().load().solved([part.id])


def test_the_round_with_the_tips_meets_each_and_its_hint_follows_them():
    (part,) = COURSE.page("tips-guided").tables
    table, met = Clicker(widgets.exercise(part.id)), set()
    while not table.state.is_over:
        cue = part.cue(table.state)
        if not cue.advice:
            table.play_a_turn()
            continue
        met.add(cue.rule)
        assert part.notes[cue.rule] in table.text("note")
        assert cue.advice.card.label in table.click("Hint").text("note")
        table.make(str(cue.advice))
    assert met == {each for each in part.notes if each.startswith("tip-")}


@pytest.mark.parametrize("lesson_id", [*COURSE.off_path_ids, *COURSE.tracks[0].lesson_ids])
def test_the_tables_of_the_basics_use_no_word_that_is_taught_later(lesson_id):
    for exercise in COURSE.page(lesson_id).exercises:
        table = Clicker(widgets.exercise(exercise.id))
        shown = [table.status, svg_of(table.table.display.screen.scene)]
        table.solve(exercise)
        shown += [
            svg_of(table.table.display.screen.scene),
            *(status for _name, status in table.clicks),
        ]
        assert not re.findall(r"(?i)\b(led|lead|trick|winning|winner|trail)\b", " ".join(shown))


def test_a_lesson_that_was_left_half_done_comes_before_another_game():
    progress().note(read_course().page("hearts-points").task_ids[0], solved=True, attempts=1)
    finish("hearts-test")
    assert way_in()[0] == "hearts-points.ipynb"
