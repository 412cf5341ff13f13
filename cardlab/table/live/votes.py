"""A vote is an answer that waits to be judged. As text, it is the same in every language."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from statistics import multimode
from typing import Any

from cardlab.cards import Card, in_order, read_cards, write_cards
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.poll import Option, option_for, options_of
from cardlab.course.exercises.quiz import Quiz
from cardlab.course.exercises.wrong_answers import in_full, of_choice
from cardlab.course.facts.fact import Answer
from cardlab.game import Move, game_of
from cardlab.learner.progress import ScratchLedger
from cardlab.table.display import Display
from cardlab.table.exercises.controller import ExerciseController
from cardlab.table.exercises.kinds import controller_for
from cardlab.table.exercises.quiz import QuizController

MOST_BARS = 7  # beyond it, only answers that somebody gave have one
_PICKED = "cards "


@dataclass(frozen=True)
class Verdict:
    is_right: bool
    reason: str
    change: dict[str, Any]  # to the progress of whoever gave the answer


def vote_for(answer: Answer) -> str:
    if isinstance(answer, frozenset):
        return _PICKED + write_cards(in_order(answer))
    return of_choice(answer)


def label_of(exercise: Exercise, vote: str) -> str:
    if isinstance(exercise, Quiz):
        return exercise.label(_answer_in(exercise, vote))
    return in_full(_move_in(exercise, vote))


def play_out(controller: ExerciseController, vote: str) -> None:
    """Give the answer at a table that stands at the exercise's start."""
    if isinstance(controller, QuizController):
        controller.give(_answer_in(controller.exercise, vote))
    else:
        controller.play(_move_in(controller.exercise, vote))


@lru_cache(maxsize=512)
def verdict_on(exercise: Exercise, vote: str) -> Verdict:
    """Judge a vote at a table that nobody sees, just as the exercise itself would."""
    controller = controller_for(exercise, Display(is_compact=True), ledger := ScratchLedger())
    controller.restart()
    play_out(controller, vote)
    while controller.now.waiting:
        controller.advance(controller.now.waiting)
    # A first move that keeps the goal in reach has no verdict yet, but is all that was asked for.
    so_far = {"attempts": 1, "outcome": "right", "rules": exercise.tested_rules}
    change = ledger.changes[0] if ledger.changes else so_far
    is_right = change["outcome"] == "right"
    return Verdict(is_right, "" if is_right else controller.now.status.text, change)


def commonest_mistakes(exercise: Exercise, votes: Iterable[str]) -> list[str]:
    """Return the wrong vote that most have given, or all that are tied for that."""
    return multimode(sorted(vote for vote in votes if not verdict_on(exercise, vote).is_right))


def counted(exercise: Exercise, votes: Iterable[str]) -> dict[Option, int]:
    """Return the votes for each answer. Where cards are picked, each card is counted by itself."""
    counts = dict.fromkeys(options_of(exercise), 0)
    for vote, count in sorted(Counter(votes).items()):
        for option in _options_in(exercise, vote, counts):
            counts[option] = counts.get(option, 0) + count
    if len(counts) <= MOST_BARS:
        return counts
    most = sorted((each for each in counts if counts[each]), key=lambda each: -counts[each])
    kept = most[: 2 * MOST_BARS if all(len(each.label) < 8 for each in most) else MOST_BARS]
    return {option: count for option, count in counts.items() if option in kept}


def _options_in(exercise: Exercise, vote: str, known: Iterable[Option]) -> list[Option]:
    if isinstance(exercise, Challenge):
        return [option_for(exercise, _move_in(exercise, vote))]
    assert isinstance(exercise, Quiz)
    answer = _answer_in(exercise, vote)
    cards: Iterable[Card] = answer if isinstance(answer, frozenset) else ()
    parts: list[Answer] = [frozenset([card]) for card in cards]
    return [option for option in known if option.answer in (parts or [answer])]


def _answer_in(quiz: Quiz, vote: str) -> Answer:
    if vote.startswith(_PICKED):
        return frozenset(read_cards(vote.removeprefix(_PICKED)))
    return {of_choice(each): each for each in quiz.choices}[vote]


def _move_in(exercise: Exercise, vote: str) -> Move:
    move: Move = game_of(exercise.start).notation().read_move(vote)
    return move
