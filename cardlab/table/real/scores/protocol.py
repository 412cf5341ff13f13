"""What the scorekeeper needs to know of a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from cardlab.game import Names, Points

Answers: TypeAlias = Mapping[str, int]  # by a pick's key, or by a count's key and a side


def slot(key: str, side: int) -> str:
    """Name the answer that holds one side's count."""
    return f"{key} {side}"


@dataclass(frozen=True)
class Count:
    """Each side counts something in its pile."""

    key: str
    title: str
    question: str  # not yet translated, with a place for the side's {name}
    most: int  # that one side can have
    miscount: Callable[[int], str] | None = None  # given if all sides together must have `most`
    is_for_the_most: bool = False  # all that matters is who has the most
    without: frozenset[int] = frozenset()  # the sides that cannot have any


@dataclass(frozen=True)
class Pick:
    """A question with a few answers, such as who has a card. The answer is an option's index."""

    key: str
    title: str
    question: str
    options: Names
    without: frozenset[int] = frozenset()  # the options that other answers rule out
    usual: int | None = None  # an answer so nearly certain that it is shown, and not asked for


@dataclass(frozen=True)
class Score:
    points: tuple[Points, ...]  # by side
    remarks: tuple[str, ...] = ()  # on what the points do not show, such as a tie


class Scorekeeping(Protocol):
    """`sides` are the names of those who score together."""

    def questions(self, rules: Any, sides: Names, known: Answers, /) -> Iterable[Count | Pick]:
        """Return the least that must be told of a round. Each may turn on earlier answers."""

    def contradiction(self, rules: Any, sides: Names, known: Answers, /) -> str:
        """Say why the answers so far cannot all be true, even if each count adds up."""

    def score(self, rules: Any, sides: Names, known: Answers, /) -> Score:
        """Score a round whose questions are all answered."""

    def dealing(self, start: Any, names: Names, /) -> list[str]:
        """Tell the table how to bring about the state with which a round starts."""
