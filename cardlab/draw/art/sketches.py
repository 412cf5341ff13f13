"""A sketch has a card's colours and layout in a few strokes, for pictures that must be light."""

from cardlab.cards import Rank
from cardlab.draw.art.paper import GOLD, NAVY, PAPER, SKIN, WINE
from cardlab.draw.art.pen import lozenges
from cardlab.draw.shapes import Group, Path, Shape, box, circle

BACK = (
    PAPER,
    Path(box(0, 0, 67, 97, 3.5), "#ab1e2e"),
    Path(box(0, 0, 61, 91, 1.5), WINE, GOLD),
    Path(circle(0, 0, 17), NAVY, GOLD),
    Path(lozenges(16, 24, [(0, 0)]), GOLD),
)
BELT = Path(box(0, 0, 46, 5, 2), GOLD)

_FACE = Path(circle(0, -27, 8), SKIN, NAVY, 0.5)
_HEADS = {
    Rank.KING: (
        Path("M -10 -32 L 10 -32 L 10 -22 L 0 -12 L -10 -22 Z", "#8d93a3"),
        _FACE,
        Path("M -9 -32 L -12 -45 L -5 -39 L 0 -47 L 5 -39 L 12 -45 L 9 -32 Z", GOLD),
    ),
    Rank.QUEEN: (
        Path("M -13 -15 Q -13 -38 0 -38 Q 13 -38 13 -15 Z", "#8a5230"),
        _FACE,
        Path("M -7 -34 L -8 -42 L -3 -39 L 0 -45 L 3 -39 L 8 -42 L 7 -34 Z", GOLD),
    ),
    Rank.JACK: (_FACE, Path("M -11 -30 Q -9 -43 13 -41 L 9 -32 Z", WINE)),
}


def figure(rank: Rank, cloak: str) -> Shape:
    """Draw the upper half of a jack, queen or king."""
    robe = Path("M -22 0 Q -20 -17 0 -19 Q 20 -17 22 0 Z", cloak)
    return Group((robe, Group(_HEADS[rank])))
