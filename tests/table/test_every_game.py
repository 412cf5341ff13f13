"""Each game is played against bots, kept, saved and replayed, Tiny like the other two."""

from pathlib import Path

import pytest

from cardlab import records
from cardlab.game import GAMES
from cardlab.learner.own_lessons import OwnLessons
from tests.learners import progress
from tests.table import presser


@pytest.fixture(params=["hearts", "casino", "tiny"])
def game(request, tiny):
    return request.param


def test_a_round_against_bots_is_saved_and_replayed(game, tmp_path):
    table = presser.play(game, seed=1).play_the_round()
    end, sheet = table.state, table.sheet
    table.click("Replay and save", "Save…").answer("File name", "mine").click("Save")
    (record,) = records.load(path := tmp_path / "games" / "mine.cards")
    assert record.end == end
    replay = presser.replay(path)
    for state in record.states[1:8]:
        assert replay.click("Next move").display.activity.moment.state == state and replay.status
    rows = replay.click("To the end", "Score sheet").sheet  # one round alone has no totals
    assert len(rows) > 2 and all(sheet[title][: len(row)] == row for title, row in rows.items())


def test_an_unfinished_game_is_taken_up_again(game):
    left = presser.play(game, seed=1).play_a_turn().go_on().play_a_turn().go_on().state
    again = presser.play(game, seed=1)
    assert again.state == left and "as you left it" in again.text("note")


def test_a_new_game_is_dealt_from_the_form(game):
    most = GAMES[game].Rules().player_counts[-1]
    form = (
        presser.play(game, seed=1)
        .click("New game…", "More options")
        .answer("How many play", str(most))
    )
    table = form.answer("At what score", "7").answer("Who plays seat 2", "Random").click("Deal")
    assert (len(table.state.hands), table.state.rules.target) == (most, 7)


def test_what_a_game_leaves_out_is_not_offered(game):
    table, has_all = presser.play(game, seed=1), game != "tiny"
    assert ("Hint" in table.tools) == ("Tracker" in table.tools) == has_all
    assert ("Review" in table.play_the_round().actions) == has_all
    levels = dict(table.click("New game…", "More options").field("Who plays seat 2").options)
    assert ("Expert bot" in levels) == has_all
    games = presser.replay().click("Set up a position").field("Game").options
    assert any(title.startswith(GAMES[game].title) for title, _key in games) == has_all


def test_tiny_refuses_a_card_with_its_own_rule(tiny):
    table = presser.play(tiny.position(["KS JH", "QS KH"], leader=1).play("QS")).choose("JH")
    assert "You must follow spades" in table.status
    assert table.click("Why?").text("note").startswith("Following suit")


def test_a_lesson_on_tiny_is_solved_at_the_table(tiny):
    OwnLessons().take_in(Path(__file__).parents[1] / "tiny" / "lesson.md")
    (lesson,) = OwnLessons().proved().lessons.values()
    for exercise in lesson.exercises:
        assert presser.exercise(exercise.id).solve(exercise).status.startswith("Right!")
    assert progress().load().solved(lesson.task_ids) == len(lesson.exercises) > 1
