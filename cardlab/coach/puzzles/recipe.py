"""A recipe says how the puzzles of a rule are found: where to look, and what to ask there."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from typing import Any, Generic, TypeAlias, TypeVar

from cardlab.cards import Card
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.course.facts.fact import Answer
from cardlab.game import Move, Names, Points, State
from cardlab.game.thinking import Thinking
from cardlab.language import _

OTHERS = "Ana", "Budi", "Citra", "Dewi", "Eko", "Fitri", "Gita", "Hadi", "Indah"

S = TypeVar("S", bound=State)
Misreading: TypeAlias = Callable[[S], S]  # a position as someone who ignores the rule sees it
Source: TypeAlias = Callable[[SeededRandom], Iterable[S]]  # moments of one round
Condition: TypeAlias = Callable[[S], object]  # true where it is worth asking


class NoPuzzleHere(Exception):
    """This position makes no such puzzle."""


def require(condition: object) -> None:
    """Raise `NoPuzzleHere` unless the condition holds."""
    if not condition:
        raise NoPuzzleHere


@dataclass(frozen=True, kw_only=True)
class PuzzleDraft:
    """A draft is a puzzle before its proof. It has a `goal`, or a `fact` and its `answer`."""

    state: State
    seat: int | None = None  # the learner's, if they are not the player to move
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


QuestionMaker: TypeAlias = Callable[[S, SeededRandom], PuzzleDraft]  # raises NoPuzzleHere


class Recipe(Generic[S]):
    """A recipe asks its question at the moments of its source that meet some quick conditions."""

    def __init__(
        self,
        source: Source[S],
        question: QuestionMaker[S],
        *conditions: Condition[S],
        moral: str = "",  # in the place of the topic's
    ) -> None:
        self.source, self.question, self.conditions = source, question, conditions
        self.moral = moral

    def positions(self, rng: SeededRandom) -> Thinking[list[S]]:
        """Play a round, and return each of its moments that meets the conditions, once."""
        fitting = []
        yield
        for each in self.source(rng):
            if all(met(each) for met in self.conditions):
                fitting.append(each)
            yield
        return [*dict.fromkeys(fitting)]


@dataclass(frozen=True)
class Topic(Generic[S]):
    """A topic holds a rule's recipes. A grade has one, or several to draw from."""

    moral: str  # the rule in a sentence, not yet translated
    easy: Recipe[S] | list[Recipe[S]]
    medium: Recipe[S] | list[Recipe[S]]
    hard: Recipe[S] | list[Recipe[S]]

    def recipes(self, grade: str) -> list[Recipe[S]]:
        found = {"easy": self.easy, "medium": self.medium, "hard": self.hard}[grade]
        return found if isinstance(found, list) else [found]


def names_at(state: State, seat: int, you: str | None = None) -> Names:
    """Return the players' names, with the learner at `seat`."""
    names, players = [you or _("You"), *OTHERS], len(state.hands)
    return [names[(each - seat) % players] for each in range(players)]


def holding(least: int, most: int) -> Condition[State]:
    """Return the condition that the player to move has so many cards."""
    return lambda state: state.turn is not None and least <= len(state.hands[state.turn]) <= most


def is_over(state: State) -> bool:
    return state.is_over


def final_points(state: State) -> tuple[Points, ...]:
    """Return the points of a round that is known to be over."""
    points = state.points
    assert points is not None
    return points


def playing_as(kind: type[State]) -> Misreading[Any]:
    """Return the misreading that moves a position into a subclass with other rules."""

    def misread(state: State) -> State:
        return kind(**{each.name: getattr(state, each.name) for each in fields(kind) if each.init})

    return misread
