"""A set of cards has sixteen bits for each suit, with the two lowest and the ace highest."""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardlab.cards import PACK, Card, Suit
from cardlab.hearts.engine import scoring

# NumPy's default integer has 32 bits in a browser. That is what an index must have there, but it
# is too few for cards, so every array of those is made by `array` or from another one.
Bits: TypeAlias = NDArray[np.int64]  # a set of cards, or one card, for each round
Numbers: TypeAlias = NDArray[np.intp]  # seats, rows and small counts
Flags: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.float64]

BIT = {card: 1 << (16 * (place // 13) + place % 13) for place, card in enumerate(PACK)}
CARD = {bit: card for card, bit in BIT.items()}


def of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in set(cards))


def array(cards: ArrayLike) -> Bits:
    return np.array(cards, np.int64)


CLUBS, DIAMONDS, HEARTS, SPADES = (of(c for c in PACK if c.suit is suit) for suit in Suit)
SUITS = array([[CLUBS], [DIAMONDS], [HEARTS], [SPADES]])  # `cards & SUITS` has a row for each
QUEEN = BIT[scoring.QUEEN_OF_SPADES]
PENALTIES = of(scoring.PENALTY_CARDS)
_TWOS, _GAPS, _EXPONENT = 0x0001_0001_0001_0001, 0x2000_2000_2000_2000, 0x7FF << 52


def lowest(cards: Bits) -> Bits:
    return cards & -cards


def highest(cards: Bits) -> Bits:
    # A float keeps the highest bit as its exponent. The gaps between suits stop any rounding up.
    return (cards.astype(np.float64).view(np.int64) & _EXPONENT).view(np.float64).astype(np.int64)


def below(card: Bits) -> Bits:
    """Return all that sorts before the card, and nothing where there is none."""
    return np.maximum(card - 1, 0)


def count(cards: Bits) -> NDArray[np.float32]:
    return np.bitwise_count(cards).astype(np.float32)


def suits_of(cards: Bits) -> Bits:
    # Filling a suit carries into the gap above it, if it has any card.
    carried = (cards + (_GAPS - _TWOS)) & _GAPS
    return carried - (carried >> 13)


def when(holds: Flags, value: NDArray[Any] | float) -> NDArray[Any]:
    """Return `value` for the rounds in which something holds, and 0 for the others."""
    return value * holds  # quicker than np.where


def but_when(holds: Flags, cards: Bits, barred: int) -> Bits:
    """Return `cards`, without the barred ones in the rounds in which something holds."""
    kept: Bits = cards & ~when(holds, array(barred))
    return kept


def either(wanted: Bits, otherwise: Bits) -> Bits:
    chosen: Bits = wanted | when(wanted == 0, otherwise)
    return chosen


def from_rows(cards: Bits, rows: Numbers) -> Bits:
    """Return for each round its entry in the given row."""
    return cards.take(rows * len(rows) + np.arange(len(rows)))
