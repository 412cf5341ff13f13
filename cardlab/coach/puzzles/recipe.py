"""How the puzzles of a rule are found: where to look, and what to ask there."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from cardlab.cards import Card
from cardlab.coach.puzzles.dice import Dice
from cardlab.course.facts.fact import Answer
from cardlab.game import Move, Names, Points
from cardlab.language import _

OTHERS = "Ana", "Budi", "Citra", "Dewi", "Eko", "Fitri", "Gita", "Hadi", "Indah"

Position: TypeAlias = Any  # a state of the recipe's game
Misreading: TypeAlias = Callable[[Position], Position]  # as someone who ignores the rule sees it
Source: TypeAlias = Callable[[Dice], Iterable[Position]]  # moments of one round
Test: TypeAlias = Callable[[Position], object]


class Unfit(Exception):
    """This position makes no such puzzle."""


def require(condition: object) -> None:
    if not condition:
        raise Unfit


@dataclass(frozen=True, kw_only=True)
class Draft:
    """A puzzle before its proof. It has a `goal`, or else a `fact` and its `answer`."""

    state: Position
    seat: int
    prompt: str
    hint: str
    why: str
    naive: Answer | Move  # what comes of ignoring the rule
    goal: str = ""
    fact: str = ""
    answer: Answer = None
    choices: Iterable[Points] = ()
    reasons: dict[Answer, str] = field(default_factory=dict)  # against wrong answers
    look: Iterable[Card] = ()
    line: Iterable[Move] = ()  # the solution, or what is played once a fact is answered
    hidden: bool = False
    totals: tuple[Points, ...] = ()


Question: TypeAlias = Callable[[Position, Dice], Draft]  # raises Unfit


class Recipe:
    def __init__(self, source: Source, question: Question, *tests: Test, moral: str = "") -> None:
        """`tests` are quick, and pick the positions to ask about. `moral` replaces the rule's."""
        self.source, self.question, self.tests, self.moral = source, question, tests, moral


@dataclass(frozen=True)
class Topic:
    moral: str  # the rule in a sentence, not yet translated
    easy: list[Recipe]
    medium: list[Recipe]
    hard: list[Recipe]


def names_at(state: Position, seat: int, you: str | None = None) -> Names:
    names, players = [you or _("You"), *OTHERS], len(state.hands)
    return [names[(each - seat) % players] for each in range(players)]


def holding(least: int, most: int) -> Test:
    """The player to move has so many cards."""
    return lambda state: state.turn is not None and least <= len(state.hands[state.turn]) <= most


def is_over(state: Position) -> bool:
    return state.turn is None


def recast(kind: type, state: Position) -> Position:
    """The same position, in a subclass that plays by other rules."""
    copy: Any = object.__new__(kind)
    object.__setattr__(copy, "__dict__", state.changed().__dict__)
    return copy
