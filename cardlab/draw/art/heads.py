"""These are the courts' heads, each drawn around x = 0 at the height it has on the card."""

from cardlab.draw.art.paper import BLUSH, BRONZE, GOLD, NAVY, RED, SKIN, WHITE
from cardlab.draw.art.pen import both_sides, dots, inked, line, lozenges, symmetric
from cardlab.draw.shapes import Group, Path, Shape

_FACE = symmetric("M 0 -37 L 8 -37 L 8.2 -27 C 8.2 -21.5 4 -17.5 0 -17.5")
_FINE_FACE = symmetric("M 0 -37 L 7.6 -37 L 7.8 -28 C 7.8 -22.5 3.5 -18 0 -18")


def _features(*extra: Shape) -> Shape:
    """Draw eyes, cheeks and nose, a little off centre so that the head seems turned."""
    eye = both_sides(
        Path(dots(1.7, (4.7, -24.8)), BLUSH),
        Path(dots(1, (3.4, -28.2)), NAVY),
        line("M 1.9 -30.7 Q 3.5 -31.7 5.2 -30.6", width=0.55),
    )
    return Group(
        (eye, line("M 0.3 -27.6 L 1.2 -24.7 Q 0.5 -24.1 -0.5 -24.3", "#bf7a5a", 0.6), *extra), 0.5
    )


def king(hair: str, velvet: str) -> tuple[Shape, ...]:
    locks = "M 0 -37 L 9.5 -37 C 12 -33 11 -28 12.5 -25 C 15.5 -22 13.5 -17 9 -18 L 0 -18"
    beard = (
        "M 0 -23.5 C 4 -24 7 -22.5 8.2 -28 C 10 -22 9 -17 6 -14.5 "
        "Q 5 -11.5 2.8 -11.4 Q 1.8 -9.4 0 -8.5"
    )
    moustache = "M 0 -23.6 C 2.5 -25 4 -22 7 -23 C 6 -19.8 2 -20.2 0 -22"
    crown = "M 0 -45.5 L 3.4 -39.5 L 6.4 -44.5 L 8 -39 L 12.5 -43.5 L 10 -35 L 0 -35"
    return (
        inked(symmetric(locks), hair),
        inked(_FACE, SKIN),
        inked(symmetric(beard), hair),
        line(
            "M -3 -16.5 Q -3 -14.5 -2 -13 M 0.3 -16.5 L 0.2 -12 M 3.4 -16.5 Q 3.4 -14.5 2.4 -13",
            width=0.35,
        ),
        _features(
            Path("M -2.4 -21.5 L 2.4 -21.5 C 2 -18.4 -2 -18.4 -2.4 -21.5 Z", RED),
            inked(symmetric(moustache), hair),
        ),
        inked(symmetric("M 0 -44 C 6 -44 10 -42 10 -37 L 0 -37"), velvet),
        inked(symmetric(crown), GOLD),
        inked(dots(1.3, (0, -46.3), (-6.4, -45.2), (6.4, -45.2), (-12.6, -44), (12.6, -44)), GOLD),
        inked(symmetric("M 0 -37.4 Q 6 -37.4 10.5 -36.4 L 9.8 -32.8 Q 6 -33.8 0 -33.8"), GOLD),
        Path(lozenges(3.4, 2.8, [(0, -35.6), (-6, -35.2), (6, -35.2)]), RED),
    )


def queen(hair: str, jewel: str) -> tuple[Shape, ...]:
    tress = (
        "M 0 -40 C 8 -40 11.5 -35 11.5 -29 C 11.5 -24 15 -22 15 -17.5 C 15 -13 11 -10.5 8 -12 "
        "C 10 -15 5 -16 3 -19 L 0 -19 Z"
    )
    fringe = "M 0 -39.5 C 7 -39.5 10 -35 9 -26.5 C 7.5 -31.5 3 -32 0 -35.5"
    tiara = (
        "M 0 -45.5 Q 1.5 -41 3.5 -41 Q 4.8 -41.5 5.4 -44 Q 6 -40 7.4 -40 "
        "Q 8.8 -40 10.2 -41.8 L 8.4 -35.8 Q 4 -38 0 -38"
    )
    lips = "M 0 -22.2 Q 1 -22.9 2.4 -22.3 Q 1.5 -20.4 0 -20.4"
    return (
        both_sides(inked(tress, hair), line("M 9.6 -26 C 10 -22 13.5 -19 11.6 -14.6", width=0.35)),
        inked(symmetric("M 0 -20 L 3 -20 L 3.2 -16.5 Q 4 -14.5 7 -14 Q 5 -8.5 0 -8.5"), SKIN),
        Path(
            dots(0.9, (-3.6, -14.6), (-2, -13.3), (0, -12.9), (2, -13.3), (3.6, -14.6)),
            WHITE,
            BRONZE,
            0.3,
        ),
        Path(lozenges(2.4, 3, [(0, -10.8)]), jewel),
        inked(_FINE_FACE, SKIN),
        _features(
            Path(symmetric(lips), RED), both_sides(line("M 2.3 -28.6 Q 3.8 -29.5 5.3 -28.7"))
        ),
        inked(symmetric(fringe), hair),
        inked(dots(1.1, (-8.2, -23.6), (8.2, -23.6)), WHITE),
        inked(symmetric(tiara), GOLD),
        inked(
            dots(1.15, (0, -46.2), (-5.4, -44.7), (5.4, -44.7), (-10.4, -42.4), (10.4, -42.4)),
            WHITE,
        ),
        Path(lozenges(2.4, 3.2, [(0, -40.3)]), jewel),
    )


def jack(hair: str, cap: str) -> tuple[Shape, ...]:
    bob = "M 0 -37 L 9.5 -37 C 11.5 -33 10.5 -29 12 -25.5 C 13 -21.5 9 -20 6 -21.5 L 0 -21.5"
    fringe = (
        "M -8.6 -37 L 8.6 -37 L 8.6 -29 Q 6.5 -31 6 -34 "
        "C 2 -31.5 -3 -33.5 -5.5 -33 Q -6.5 -30.5 -8.6 -29 Z"
    )
    beret = (
        "M -9.5 -35 C -17 -36 -14 -42 -5 -43.5 C 4 -46.5 15 -45 13.5 -40 Q 12.5 -37.5 9.5 -36.5 Z"
    )
    feather = (
        "M 4 -38 C 2 -46 -7 -49.5 -15.5 -45.5 Q -12.5 -45 -12 -43.5 "
        "Q -9 -44 -8.5 -42 Q -5 -42.5 -4.5 -40.5 Q 0 -41 4 -38 Z"
    )
    return (
        inked(symmetric(bob), hair),
        inked(symmetric("M 0 -20 L 3.6 -20 L 3.6 -16 L 0 -13"), SKIN),
        inked(_FACE, SKIN),
        _features(line("M -2.3 -22 Q 0 -20.2 2.5 -22.2", "#b8453c", 0.75)),
        inked(fringe, hair),
        inked(
            beret,
            cap,
        ),
        inked("M -10 -36.6 Q 0 -39.6 10 -38.4 L 9.8 -35.4 Q 0 -36.6 -9.8 -33.6 Z", GOLD),
        inked(feather, WHITE),
        line("M 3 -39 Q -2 -46 -11 -45.8", BRONZE, 0.4),
        inked(dots(1.8, (4, -37.6)), RED),
    )
