"""What is said to answer a question in a game, when the game itself went another way."""

import pytest

from tests.games import BLUNDER, STEAL, TRICKS
from tests.table.test_replay import replay

NOT_THE_ANSWER = "the move that was played, and not the answer"
RIGHT_MOVE_BLAMED = STEAL.replace("if K♥ takes K♣", "if 8♣ takes 3♠ 5♦")


def form_of(text, move):
    return replay(text).click("Annotate").click_move(move).click("Edit the question…")


def wrong_moves(form):
    return [label for label, _line in form.field("If the learner").options[1:]]


def test_the_form_names_the_good_side_lines_and_lists_the_mistake_as_wrong():
    form = form_of(BLUNDER, 2)
    assert form.status == (
        "The answer: 8♣ takes 5♦ 3♠ or K♥ takes K♣. "
        "The move that was played, “Budi: trails K♥”, counts as wrong."
    )
    assert wrong_moves(form) == ["trails K♥", "trails 8♣"]


def test_the_form_says_that_the_played_move_is_the_answer_only_if_it_alone_is():
    assert "The answer is the move that was played" in form_of(STEAL, 2).status
    assert form_of(TRICKS, 3).status == "The answer: Ana"
    also = STEAL.replace("5♦!", "5♦! ( trail K♥! )")
    assert form_of(also, 2).status == "The answer: 8♣ takes 5♦ 3♠ or Trail K♥"


def test_the_form_says_what_check_says_until_the_line_is_cleared():
    form = form_of(RIGHT_MOVE_BLAMED, 2)
    assert "is not a wrong, legal move" in form.status
    form.answer("If the learner", "8♣ takes").answer("Say why", "")
    assert "The answer is the move that was played" in form.status


def test_a_mark_that_leaves_a_question_without_an_answer_is_pointed_out():
    table = replay(STEAL).click("Annotate").click_move(2).answer("Mark", "?  A mistake")
    assert "marked bad, so mark a side line's move as good" in table.status
    assert "marked bad" not in table.answer("Mark", "No mark").status


@pytest.mark.parametrize(("text", "is_missed"), [(BLUNDER, True), (STEAL, False)])
def test_guessing_says_when_the_game_goes_on_with_a_wrong_answer(text, is_missed):
    table = replay(text).click("Guess the move", "To the next question")
    assert "Right!" in table.choose("8C 5D").click("Capture").status
    assert (NOT_THE_ANSWER in table.click("Go on").status) == is_missed
