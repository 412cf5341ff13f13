"""A poll offers the answers that a class can put its hands up for."""

from dataclasses import dataclass
from itertools import islice

from cardlab.cards import Card
from cardlab.course.exercises.challenge import Challenge, played
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.quiz import Quiz
from cardlab.course.exercises.wrong_answers import in_full
from cardlab.course.facts.fact import Answer
from cardlab.game import Move
from cardlab.language import _

MOST_MOVES = 6  # of those that are not just a card. Any other joins them once it is tried.


@dataclass(frozen=True)
class Option:
    label: str
    is_right: bool
    move: Move | None = None
    answer: Answer = None  # of a question


def options_of(exercise: Exercise) -> list[Option]:
    """Return the answers in an order that gives nothing away."""
    if isinstance(exercise, Quiz):
        return _of_a_quiz(exercise)
    assert isinstance(exercise, Challenge)
    start = exercise.start
    moves = [*islice(start.legal_moves(), 200)]
    if isinstance(moves[0], Card):  # to list only the legal ones would teach nothing
        return [option_for(exercise, card) for card in dict.fromkeys(start.hands[exercise.seat])]
    written = (played(start, move) for move in (*exercise.solution[:1], *exercise.reasons))
    telling = [step.move for step in written if step and step.move]
    chosen = [*dict.fromkeys([*telling, *moves])][:MOST_MOVES]
    return [option_for(exercise, move) for move in sorted(chosen, key=str)]


def option_for(challenge: Challenge, move: Move) -> Option:
    step = played(challenge.start, move)
    return Option(in_full(move), step is not None and not challenge.slip(step), move)


def _of_a_quiz(quiz: Quiz) -> list[Option]:
    if quiz.kind != "pick":
        return [Option(quiz.label(each), quiz.check(each), answer=each) for each in quiz.choices]
    cards = quiz.pickable_cards()
    options = [
        Option(card.label, quiz.is_one_of_them(card), answer=frozenset([card])) for card in cards
    ]
    return [*options, Option(_("none"), not quiz.answer, answer=frozenset())]
