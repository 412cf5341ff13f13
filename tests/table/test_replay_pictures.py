"""A replay's picture, titles and score sheet belong to the moment that is on show."""

from pathlib import Path

import pytest

from cardlab.course.syllabus import read_course
from tests.games import MATCH, STEAL, TRICKS
from tests.table import presser
from tests.table.test_replay import replay


def test_after_each_move_the_picture_shows_the_table_that_it_left():
    table = presser.replay("casino-steal-and-sweep")
    for state in read_course().game("casino-steal-and-sweep").states[1:]:
        pieces = table.click("Next move").scene.pieces
        lying = {each.card for each in pieces if each.key.startswith(("table-", "played"))}
        assert lying == {*state.table, *(card for build in state.builds for card in build.cards)}


def test_a_game_that_stops_at_a_capture_ends_with_the_cards_in_the_pile():
    table = replay(STEAL.partition("  look: K♣")[0]).click("To the end")
    assert "Budi: 3 cards won" in table.text("description")
    assert "Build of 8" not in table.text("description")


def test_the_score_sheet_of_a_match_has_its_totals_and_its_winner():
    table = replay(MATCH).click("To the end", "Score sheet")
    assert (table.sheet["Total"], table.sheet[""]) == (["0", "5"], ["Ana", "Budi"])
    table.click("Next round", "To the end", "Score sheet")
    assert (table.sheet["Before"], table.sheet["Total"]) == (["0", "5"], ["0", "10"])
    assert table.sheet[""] == ["Ana", "Budi winner"]


def test_totals_that_a_file_states_are_counted_in():
    first_round = MATCH.partition("---")[0].replace(
        "Names:", "Round: 4\nTotals before: 3; 7\nNames:"
    )
    sheet = replay(first_round).click("To the end", "Score sheet").sheet
    assert (sheet["Total"], sheet[""]) == (["3", "12"], ["Ana", "Budi winner"])


def test_a_stored_match_that_went_on_past_a_scoreless_round_has_no_winner_there():
    text = (Path(__file__).parents[1] / "samples/scoreless-1.0.0/match.cards").read_text("utf-8")
    assert replay(text).click("To the end", "Score sheet").sheet[""] == ["Ana", "Budi"]
    ended = replay(text.rpartition("---")[0])
    ended.press("round", "1")
    assert "Nobody scored" in ended.click("To the end", "Score sheet").text("sheet")


@pytest.mark.parametrize(
    "text",
    [
        MATCH.replace("Round: 2", "Round: 5").replace("Names:", "Round: 4\nNames:"),
        MATCH.replace("K♥ takes K♣\n", "", 1).replace("target = 10", "target = 5"),
    ],
    ids=["begun earlier", "a round cut short"],
)
def test_a_part_of_a_match_has_no_winner_and_says_what_it_counts(text):
    table = replay(text)
    table.press("round", "1")
    assert table.click("To the end", "Score sheet").sheet[""] == ["Ana", "Budi"]
    assert "count only the rounds that this file has" in table.text("sheet")


def test_a_round_of_another_game_does_not_take_the_title_before_it():
    table = replay(STEAL + TRICKS.replace("Rules:", "Round: 2\nRules:"))
    table.press("round", "1")
    assert table.text("prompt") == "Hearts for 3 players, round 2"
