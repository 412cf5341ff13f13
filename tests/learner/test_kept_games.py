"""Each learner keeps their own games, whichever page plays them."""

import pytest

from cardlab import bots, casino, records, widgets
from cardlab.language import _, speaking
from tests.learner.bar import handed_in, with_learners
from tests.widgets.clicker import Clicker
from tests.widgets.kernel import Kernel, hurry_the_expert

SHORT = casino.Rules(target=12)
CALLS = {
    "hearts": lambda **more: widgets.play("hearts", **more),
    "casino": lambda **more: widgets.play("casino", **more),
    "guided": lambda **more: widgets.exercise("casino-first-round", **more),
}
each_call = pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)


def after_turns(table, turns, language="en"):
    with speaking(language):
        for _turn in range(turns):
            table.play_a_turn().go_on()
    return table


def moves(table):
    return [str(state.move) for state in table.state.since()]


def looked_again(table):
    table.table.follow()
    return table


def to_the_winner(table):
    while "Play again" not in table.play_the_round().actions:
        table.click("Next round")
    return table


@each_call
def test_an_open_game_goes_to_whoever_is_chosen_and_each_finds_their_own(call):
    board = with_learners("Budi", "Ana")
    anas = moves(table := after_turns(Clicker(call()), 3))
    board.answer("Learner", "Budi")
    assert len(moves(looked_again(table))) < len(anas) and "Learner: Budi" in table.text("note")
    budis = moves(after_turns(table, 2))
    board.answer("Learner", "Ana")
    assert moves(looked_again(table)) == anas and "Learner: Ana" in table.text("note")
    anas = moves(after_turns(table, 1))
    assert moves(Clicker(call())) == anas
    board.answer("Learner", "Budi")
    assert moves(Clicker(call())) == budis


@each_call
def test_a_move_is_the_work_of_the_learner_whose_table_is_on_show(call):
    board = with_learners("Budi", "Ana")
    table = after_turns(Clicker(call()), 1)
    board.answer("Learner", "Budi")
    anas = moves(after_turns(table, 2))
    assert "unfinished" not in Clicker(call()).text("note")
    assert handed_in(looked_again(board))[1]["exercises"] == {}
    board.answer("Learner", "Ana")
    assert moves(Clicker(call())) == anas


def test_so_is_an_answer_a_puzzle_and_a_setting():
    board = with_learners("Budi", "Ana")
    exercise, puzzle = Clicker(widgets.exercise("one-card-each")), Clicker(widgets.practice())
    board.answer("Learner", "Budi")
    exercise.click("You", "Display settings").answer("Four", True)
    while "Show the answer" not in puzzle.tools:
        puzzle.click(next(each for each in puzzle.tools if each in ("Hint", "Show the cards")))
    puzzle.click("Show the answer")
    budi = handed_in(looked_again(board))[1]
    assert not budi["exercises"] and not budi["practice"]
    assert not looked_again(exercise).with_class("cardlab-four-colours")
    ana = handed_in(board.answer("Learner", "Ana"))[1]
    assert ana["exercises"] and ana["practice"]
    assert looked_again(exercise).with_class("cardlab-four-colours")


@each_call
def test_a_page_that_was_left_open_follows_the_game_in_the_other_language(call):
    english = after_turns(Clicker(call()), 2)
    later = moves(after_turns(Clicker(call(language="id")), 3, "id"))
    assert moves(looked_again(english)) == later
    assert "gone on in another page" in english.text("note")


@each_call
@pytest.mark.parametrize("click", [Clicker.play_a_turn, lambda table: table.click("Undo")])
def test_a_click_on_a_page_that_is_behind_rolls_nothing_back(call, click):
    english = after_turns(Clicker(call()), 2)
    later = moves(after_turns(Clicker(call(language="id")), 3, "id"))
    assert moves(click(english)) == later == moves(Clicker(call()))
    assert moves(after_turns(english, 1))[: len(later)] == later


def test_a_page_that_was_never_played_does_not_replace_a_game_begun_since():
    idle = Clicker(widgets.play("casino"))
    begun = moves(after_turns(Clicker(widgets.play("casino")), 2))
    assert moves(idle.play_a_turn()) == begun


def test_a_second_page_leaves_a_thinking_bot_to_the_page_that_is_played(monkeypatch):
    kernel = Kernel(monkeypatch)
    hurry_the_expert(monkeypatch)
    other, table = (Clicker(widgets.play("casino", seed=1, bot="expert")) for _page in "ab")
    for _turn in range(3):
        table.play_a_turn()
        for _step in range(20):
            kernel.wait(0.1)
            assert "another page" not in table.text("note")
    assert moves(other) == moves(table) and len(moves(table)) > 6


def test_a_finished_match_outlasts_its_kernel_and_is_listed_for_its_learner_alone(tmp_path):
    board = with_learners("Budi", "Ana")
    table = to_the_winner(Clicker(widgets.play("casino", seed=3, rules=SHORT)))
    assert "kept on the page “Your own games”" in table.text("note")
    games = Clicker(widgets.replay())
    assert games.field("Saved games").label.startswith("Finished: casino-20")
    assert "2 rounds" in games.status and table.text("prompt") in games.status
    (path,) = tmp_path.rglob("*.cards")
    assert records.load(path)[-1].end == table.state
    board.answer("Learner", "Budi")
    assert "no saved games" in looked_again(games).status


def test_each_finished_game_is_kept_once(tmp_path):
    table = to_the_winner(Clicker(widgets.play("casino", seed=3, rules=SHORT)))
    to_the_winner(table.click("Undo"))
    assert len([*tmp_path.rglob("*.cards")]) == 1
    to_the_winner(table.click("Play again"))
    assert len([*tmp_path.rglob("*.cards")]) == 2


@pytest.mark.parametrize(
    "call",
    [
        CALLS["guided"],
        lambda: widgets.play(casino.deal(2, seed=1)),
        lambda: widgets.play("casino", rules=casino.Rules(target=None), bot=bots.named("random")),
    ],
)
def test_so_is_a_guided_round_the_rest_of_a_round_and_a_game_with_ones_own_bot(call, tmp_path):
    end = Clicker(call()).play_the_round().state
    assert [records.load(path)[0].end for path in tmp_path.rglob("*.cards")] == [end]


def test_a_game_finished_in_indonesian_reads_in_english():
    with speaking("id"):
        table = Clicker(widgets.exercise("casino-first-round", language="id"))
        while _("Score sheet") not in table.actions:
            table.play_a_turn()
    assert "Score: You" in Clicker(widgets.replay()).status


def test_a_page_that_is_behind_does_not_bring_a_finished_game_back(tmp_path):
    behind = after_turns(Clicker(CALLS["guided"]()), 2)
    Clicker(CALLS["guided"]()).play_the_round()
    assert "ended in another page" in behind.play_a_turn().text("note")
    assert not [*tmp_path.glob("unfinished/*")]


def test_a_game_that_cannot_be_kept_at_its_end_says_so_and_keeps_its_bookmark(tmp_path):
    (tmp_path / "finished").touch()
    assert "could not be kept" in Clicker(CALLS["guided"]()).play_the_round().text("note")
    assert "unfinished game" in Clicker(CALLS["guided"]()).text("note")
