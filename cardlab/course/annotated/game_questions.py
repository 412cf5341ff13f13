"""These functions match a game's moves to its questions. The move played may be a wrong one."""

from cardlab.bots.solver import on_a_budget
from cardlab.course.claims import check_claim
from cardlab.course.exercises.authoring import exercise_in_game
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.game.thinking import Thinking
from cardlab.language import N_, say
from cardlab.records.record import Question, Record
from cardlab.records.tree import Moment
from cardlab.storage.errors import TextError


def proved(record: Record, moment: Moment, question: Question) -> Exercise:
    """Return a question's exercise, or raise the `TextError` that `cardlab check` would print."""
    with question.ask.blamed():
        exercise = exercise_in_game(record, moment, question)
        exercise.prove()
    return exercise


def first_untruth(record: Record) -> Thinking[str]:
    """Name the first fact or question that `cardlab check` would refuse, by the move before it."""
    with on_a_budget():
        for moment in Moment.of(record).walk():
            try:
                for fact in moment.note.facts:
                    with fact.blamed():
                        check_claim(fact.text, moment, record.names)
                for question in moment.note.questions:
                    proved(record, moment, question)
                    yield
            except TextError as error:
                number = len(moment.past()) - 1
                place = (
                    N_("After move {number}: {cause}") if number else N_("At the start: {cause}")
                )
                return say(place, number=number, cause=error.cause)
    return ""


def right_lines(challenge: Challenge, moment: Moment) -> list[Moment]:
    """Return those of the moves written under a question that answer it."""
    return [each for each in moment.children if not challenge.slip(each.state)]


def is_missed(exercise: Exercise, moment: Moment) -> bool:
    """Tell whether the game goes on from a question with a move that is a wrong answer to it."""
    if not (isinstance(exercise, Challenge) and moment.children):
        return False
    return exercise.slip(moment.children[0].state) is not None
