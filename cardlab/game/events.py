"""A move brings about events. Animations, words and goals all read the same ones."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from cardlab.game.scoring import Points
from cardlab.game.seats import Names, side_names
from cardlab.language import N_, number, say

T = TypeVar("T")


class Event(ABC):
    """An event is something that a move brought about."""

    is_routine: ClassVar[bool] = False  # whether a summary of several moves can leave it out
    explains_score: ClassVar[bool] = False  # whether the score sheet repeats it
    ends_stage: ClassVar[bool] = False  # a trick or a deal, by which a replay can step
    ends_trick: ClassVar[bool] = False  # whether someone has won the cards on the table
    is_deal: ClassVar[bool] = False  # whether new cards were dealt in mid-round
    is_aid: ClassVar[bool] = False  # whether it is told only while the aids are on
    reveals_next_mover: ClassVar[bool] = False  # whether telling it gives away who moves next

    @abstractmethod
    def tell(self, names: Names) -> str:
        """Return a sentence in the past tense, so that it suits "You" as well as any name.

        >>> from cardlab import casino
        >>> state = casino.position(["9H", "KS"], table="9C 2D")
        >>> state.play("trail 9H").events[0].tell(["Ana", "Budi"])
        'Ana trailed the 9♥ to the table.'
        """

    def seen_by(self, seat: int) -> "Event | None":
        """Return as much of the event as that seat witnesses."""
        return self


@dataclass(frozen=True)
class RoundEnded(Event):
    points: tuple[Points, ...]

    def tell(self, names: Names) -> str:
        sides = zip(side_names(names, len(self.points)), self.points, strict=True)
        scores = (f"{side}: {number(score)}" for side, score in sides)
        return say(N_("The round is over, with these points. {scores}."), scores="; ".join(scores))


def first_of(kind: type[T], events: Iterable[Event]) -> T | None:
    return next((event for event in events if isinstance(event, kind)), None)
