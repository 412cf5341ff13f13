"""These are the four suit symbols."""

from cardlab.cards import Suit
from cardlab.draw.art.paper import BLACK, RED
from cardlab.draw.art.pen import symmetric
from cardlab.draw.shapes import Group, Ink, Path, Shape

_HEIGHT = 100
OUTLINES = {
    # Deep notches keep a small club from looking like a spade.
    Suit.CLUBS: symmetric(
        "M 0 -50 C 13 -50 21.5 -40 21.5 -29 C 21.5 -20 16 -14 9 -5 C 15 -9 20 -12 27 -12 "
        "C 39 -12 47 -2 47 10 C 47 23 38 32 26 32 C 16 32 8 26 3.5 17 "
        "C 4 32 8 43 18 50 L 0 50"
    ),
    Suit.DIAMONDS: symmetric("M 0 -50 Q 17 -22 40 0 Q 17 22 0 50"),
    Suit.HEARTS: symmetric(
        "M 0 -27 C 3 -41 12 -50 24 -50 C 37 -50 46 -39 46 -23 C 46 1 16 21 0 50"
    ),
    Suit.SPADES: symmetric(
        "M 0 -50 C 13 -27 43 -13 43 11 C 43 24 34 32 23 32 C 14 32 7 27 3.5 20 "
        "C 4 33 8 43 18 50 L 0 50"
    ),
}
_INKS = {
    Suit.CLUBS: Ink(BLACK, "#0b7a36"),
    Suit.DIAMONDS: Ink(RED, "#1356c4"),
    Suit.HEARTS: Ink(RED),
    Suit.SPADES: Ink(BLACK),
}


def ink(suit: Suit) -> str:
    return _INKS[suit]


def pip(suit: Suit, x: float, y: float, size: float, colour: str | None = None) -> Shape:
    """Draw a suit's symbol, `size` tall and centred on `x`, `y`."""
    return Group((Path(OUTLINES[suit], colour or ink(suit)),), x, y, size / _HEIGHT)
