"""These are fronts for cards that are drawn too small for their usual index."""

from functools import cache

from cardlab.cards import Card, Rank
from cardlab.draw.art.paper import PAPER
from cardlab.draw.art.suits import ink, pip
from cardlab.draw.shapes import Group, Shape, Text

BOLD_INDEX_WIDTH = 33
BOLD_INDEX_HEIGHT = 66
_INDEX_X = -21
_STRETCH = {Rank.TEN: 0.76, Rank.QUEEN: 0.9}


def rank_of(card: Card, x: float, y: float, size: float) -> Shape:
    """Draw the rank in the colour of its suit, with its baseline at `y`."""
    text = Text(card.rank.symbol, 0, 0, size, ink(card.suit), bold=True)
    return Group((text,), x, y, stretch=_STRETCH.get(card.rank, 1))


@cache
def bold_face(card: Card) -> Shape:
    index = rank_of(card, _INDEX_X, -20, 36), pip(card.suit, _INDEX_X, -1, 26)
    return Group((PAPER, *index, pip(card.suit, 14, 26, 38)))
