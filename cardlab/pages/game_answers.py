"""The answer to a question in a game, in words."""

from cardlab.course.annotated.game_questions import right_lines
from cardlab.course.annotated.guess import Guess
from cardlab.course.exercises.exercise import Exercise
from cardlab.language import N_, _, say
from cardlab.pages.paper.answers import answer_in_words, in_words
from cardlab.records.tree import Moment


def stated_answer(exercise: Exercise, moment: Moment) -> str:
    """Name all that the table accepts, whatever was played next."""
    if isinstance(exercise, Guess):  # its answers are written down, so no move needs trying
        moves = (each.state.move for each in right_lines(exercise, moment))
        answer = _(" or ").join(in_words(move, moment.state) for move in moves if move)
    else:
        answer = answer_in_words(exercise)
    return say(N_("The answer: {answer}"), answer=answer)
