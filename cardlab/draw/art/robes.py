"""These are the courts' clothes, from the shoulders to the belt where the two halves meet."""

from dataclasses import dataclass

from cardlab.draw.art.paper import GOLD, NAVY, WHITE
from cardlab.draw.art.pen import both_sides, dots, inked, line, lozenges, symmetric
from cardlab.draw.shapes import Group, Path, Shape, box

NECK_X = 2.5  # a figure leans away from the index

_CLOAK = "M -30 0 C -28 -10 -15 -11 -4 -19 L 9 -19 C 19 -15 28 -13 30 0 Z"


@dataclass(frozen=True)
class Costume:
    cloak: str
    lining: str
    tunic: str


def king(costume: Costume) -> tuple[Shape, ...]:
    ermine = "M 4 -20 L 11 -20.5 Q 16 -18 18 -13.5 Q 13 -8 12.5 0 L 5.5 0 Q 7 -10 4 -20 Z"
    tails = lozenges(1.4, 2.8, [(14, -14.5), (9.5, -12.5), (11.6, -8.6), (8.8, -5.2)])
    front = (
        inked(box(0, -9, 16, 18), costume.tunic),
        line("M -6 -9 Q 0 -2.5 6 -9", GOLD, 1.3),
        both_sides(inked(ermine, WHITE), Path(tails, NAVY)),
    )
    return (*_cloak(costume), Group(front, NECK_X))


def queen(costume: Costume) -> tuple[Shape, ...]:
    collar = "M 5 -9 Q 16 -11 18.5 -19 Q 16 -20 17 -24 Q 14 -24 13.5 -28 L 3 -20 Z"
    front = (
        both_sides(inked(collar, WHITE)),
        inked(symmetric("M 0 -16 L 11.5 -14 Q 11 -6 8 0 L 0 0"), GOLD),
        inked(symmetric("M 0 -16 L 8.5 -14 Q 8 -6 5.2 0 L 0 0"), costume.tunic),
        line("M -4.5 -7.5 L 4 -2.5 M 4.5 -7.5 L -4 -2.5", GOLD, 0.7),
    )
    return (*_cloak(costume), Group(front, NECK_X))


def jack(costume: Costume) -> tuple[Shape, ...]:
    front = (
        inked(symmetric("M 0 -18 L 8 -18.5 L 14 -15.5 Q 11 -8 11.5 0 L 0 0"), GOLD),
        inked(symmetric("M 0 -18 L 6 -18.5 L 11 -16.5 Q 8.4 -8 8.8 0 L 0 0"), costume.tunic),
        both_sides(
            line("M 1.5 -9.5 L 6 -9.5 M 1.5 -5.8 L 5.6 -5.8", GOLD, 0.9),
            inked("M 0 -13.5 L 4 -20 L 9.5 -18 L 6 -11.5 Z", WHITE),
        ),
        Path(dots(1.1, (0, -9.5), (0, -5.8)), WHITE),
    )
    return (*_cloak(costume), Group(front, NECK_X))


def belt(costume: Costume) -> Shape:
    studs = [(x, 0) for x in range(-30, 31, 6)]
    return Group((inked(box(0, 0, 68, 4.6), GOLD), Path(lozenges(3.8, 2.8, studs), costume.lining)))


def _cloak(costume: Costume) -> tuple[Shape, ...]:
    return (
        inked(_CLOAK, costume.cloak),
        line("M -14.5 -10 Q -16.8 -6 -17 -1 M -20 -7.6 Q -22.6 -5 -23 -1", GOLD, 1),
        line("M 20 -11 Q 18 -6 18.5 -1", GOLD, 1),
    )
