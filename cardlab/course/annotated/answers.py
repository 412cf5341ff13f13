"""These functions put the right answers to an exercise, or to a game's question, in words."""

from functools import reduce

from cardlab.cards import Cards, missing, without
from cardlab.course.annotated.game_questions import right_lines
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.guess import Guess
from cardlab.course.exercises.quiz import Quiz
from cardlab.game import Move, State, game_of
from cardlab.language import N_, _, say
from cardlab.records.tree import Moment

MOST_LISTED = 20


def stated_answer(exercise: Exercise, moment: Moment) -> str:
    """Name all that the table accepts, whatever was played next."""
    if isinstance(exercise, Guess):  # its answers are written down, so no move needs trying
        moves = (each.state.move for each in right_lines(exercise, moment))
        answer = _(" or ").join(in_words(move, moment.state) for move in moves if move)
    else:
        answer = answer_in_words(exercise)
    return say(N_("The answer: {answer}"), answer=answer)


def answer_in_words(exercise: Exercise) -> str:
    """Return the right answer, which in a played exercise is every right first move."""
    return _(" or ").join(right_answers(exercise))


def right_answers(exercise: Exercise) -> list[str]:
    """Return each right answer, or one sentence for all if they are very many."""
    if isinstance(exercise, Quiz):
        return [exercise.label(exercise.answer)]
    assert isinstance(exercise, Challenge)
    right, wrong = first_moves(exercise)
    if len(right) <= MOST_LISTED:
        return [in_words(move, exercise.start) for move in right]
    return [_summary(right, wrong, exercise.start)]


def first_moves(challenge: Challenge) -> tuple[list[Move], list[Move]]:
    """Return the legal first moves that keep the goal in reach, and those that let it go."""
    right: list[Move] = []
    wrong: list[Move] = []
    for move in challenge.start.legal_moves():
        (wrong if challenge.slip(challenge.start.play(move)) else right).append(move)
    return right, wrong


def in_words(move: Move, state: State) -> str:
    """Return a move as a key gives it, or its label in a game that is never printed."""
    paper = game_of(state).paper
    return paper().move_in_words(move, state) if paper else move.label


def _summary(right: list[Move], wrong: list[Move], state: State) -> str:
    def given_up(move: Move) -> Cards:
        return getattr(move, "cards", ())

    def listing(moves: list[Move]) -> str:
        return "; ".join(in_words(move, state) for move in moves)

    if not wrong:
        return _("Any move that the rules allow")
    shared = reduce(lambda one, other: without(one, missing(one, other)), map(given_up, right))
    if shared and all(missing(shared, given_up(move)) for move in wrong):
        return say(N_("Any choice that includes the {cards}"), cards=shared)
    if len(wrong) <= MOST_LISTED:
        return say(N_("Any move that the rules allow, except: {moves}"), moves=listing(wrong))
    text = N_("{count} moves are right, too many to list. Among them: {moves}")
    return say(text, count=len(right), moves=listing(right[:: len(right) // 4]))
