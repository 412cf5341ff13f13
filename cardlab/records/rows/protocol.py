"""This is what a table of moves needs to know of a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from cardlab.cards import Cards
from cardlab.game import Points, State

S = TypeVar("S", bound=State, contravariant=True)


@dataclass
class Effect:
    """An effect is what came of one move. Later moves of the round fill some of it in."""

    kind: str
    cards: Cards = ()  # those that left the hand
    deal: int = 1
    trick: int | None = None
    winner: int | None = None  # the seat whose pile those cards ended in
    taken: Cards = ()  # what the move brought to its player's pile
    points: Points = 0  # what it brought to their score
    cancelled: bool = False
    dead: bool = False
    sweep: bool = False


class Effects(Protocol[S]):
    def of_moves(self, states: Sequence[S], /) -> list[Effect]:
        """Return an effect for each move, from the states before, between and after the moves."""
