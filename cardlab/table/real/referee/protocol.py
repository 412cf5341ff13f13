"""What the referee needs to know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar

from cardlab.cards import Card, Cards
from cardlab.game import Rules
from cardlab.records.lines import Line
from cardlab.table.notes import Status
from cardlab.table.real.referee.facts import PLAYERS, Ask, Fork, Question, Told

R = TypeVar("R", bound=Rules)
AnyCase: TypeAlias = "Case[Any]"


@dataclass(frozen=True)
class Option:
    """An option is a card or a button, with the case that a tap on it leads to."""

    id: str
    label: str
    then: AnyCase
    styles: tuple[str, ...] = ()
    tooltip: str = ""
    is_main: bool = False


@dataclass(frozen=True)
class Row:
    title: str
    cards: Sequence[Option]
    styles: tuple[str, ...] = ()


@dataclass(frozen=True)
class Hearing:
    """A hearing is all that the referee shows of a case."""

    rows: Sequence[Row]
    verdict: Status
    fork: Fork[Any] | None = None  # what it still needs to know
    likely: int | None = None  # the answer to put forward
    options: Sequence[Option] = ()


@dataclass(frozen=True)
class Case(ABC, Generic[R]):
    """A case is the cards that were tapped and the facts that were told. It never changes."""

    rules: R
    told: Told = field(default_factory=dict)

    @property
    @abstractmethod
    def seen(self) -> Cards:
        """Return every card that has been tapped."""

    @property
    @abstractmethod
    def length(self) -> int:
        """Return how many tricks or turns a record of it would have."""

    @abstractmethod
    def tapped(self, card: Card) -> Self:
        """Return the case after a tap on the pad, or raise a `ValueError` that says why not."""

    @abstractmethod
    def hearing(self) -> Hearing: ...

    @abstractmethod
    def under(self, rules: R) -> Self:
        """Return the case under other rules, with as many of its cards as still make sense."""

    @abstractmethod
    def notation(self, ask: Ask) -> tuple[Line, ...]:
        """Return its record, from the line after the rules."""

    @abstractmethod
    def objection(self) -> Status | None:
        """Return the verdict on the moves that are known to have broken a rule, if any did."""

    def facts_on_show(self) -> list[Question]:
        return [*self.told]

    def answered(self, question: Question, answer: int) -> Self:
        return replace(self, told={**self.told, question: answer})

    def unanswered(self, question: Question) -> Self:
        return replace(self, told={each: a for each, a in self.told.items() if each != question})

    def cleared(self, rules: R) -> Self:
        """Return a case with no cards. The same people are still at the table."""
        same = {each: answer for each, answer in self.told.items() if each == PLAYERS}
        return type(self)(rules, same if same.get(PLAYERS, 0) in rules.player_counts else {})


class Refereeing(Protocol):
    def empty_case(self, rules: Any) -> AnyCase: ...
