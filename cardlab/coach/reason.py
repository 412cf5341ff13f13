"""A reason is something true of a move, in the course's words. Catalogues find them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVarTuple

from cardlab.cards import Cards
from cardlab.game import Points
from cardlab.language import _, points, say

Subjects = TypeVarTuple("Subjects")  # a move; for a drawback, also the better one
Facts: TypeAlias = Mapping[str, object] | None  # None where the reason does not hold


@dataclass(frozen=True)
class Reason:
    """A reason carries data, and becomes words in the language of the moment."""

    kind: str
    lesson: str  # the id of the lesson that teaches the idea
    template: str
    facts: Mapping[str, object]
    is_general: bool = False
    is_weak: bool = False

    @property
    def text(self) -> str:
        return say(self.template, **self.facts)


@dataclass(frozen=True)
class AsPoints:
    """This fact is told as "2 points"."""

    value: Points

    @property
    def label(self) -> str:
        return points(self.value)


@dataclass(frozen=True)
class OneOf:
    """This fact is told as "8♣, 8♦ or 8♠"."""

    cards: Cards

    @property
    def label(self) -> str:
        *first, last = (card.label for card in self.cards)
        return _(" or ").join(filter(None, [", ".join(first), last]))


@dataclass(frozen=True)
class ReasonKind(Generic[*Subjects]):
    """A kind of reason is a sentence, and the function that finds its facts where it holds."""

    name: str
    lesson: str
    template: str
    find: Callable[[*Subjects], Facts]
    is_general: bool  # it is about the position, and so may hold for every move
    is_weak: bool  # it is true, but does not show that the move is better than another


class Catalogue(Generic[*Subjects]):
    """A catalogue lists kinds of reason, the clearest first."""

    def __init__(self) -> None:
        self.kinds: list[ReasonKind[*Subjects]] = []

    def kind(
        self, lesson: str, template: str, is_general: bool = False, is_weak: bool = False
    ) -> Callable[[Callable[[*Subjects], Facts]], Callable[[*Subjects], Facts]]:
        """Return a decorator that adds a function such as `_duck_high` as the kind `duck-high`."""

        def add(find: Callable[[*Subjects], Facts]) -> Callable[[*Subjects], Facts]:
            name = find.__name__.strip("_").replace("_", "-")
            self.kinds.append(ReasonKind(name, lesson, template, find, is_general, is_weak))
            return find

        return add

    def reasons_for(
        self, subject: tuple[*Subjects], rivals: Sequence[tuple[*Subjects]]
    ) -> Iterator[Reason]:
        """Yield what holds for the subject. What holds for all its rivals too explains nothing."""
        for kind in self.kinds:
            if (facts := kind.find(*subject)) is not None:
                is_shared = rivals and all(kind.find(*rival) is not None for rival in rivals)
                if kind.is_general or not is_shared:
                    yield Reason(
                        kind.name, kind.lesson, kind.template, facts, kind.is_general, kind.is_weak
                    )
