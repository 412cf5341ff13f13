"""This is what the courts hold, each upright around x = 0 with the hand that holds it."""

from cardlab.cards import Suit
from cardlab.draw.art.paper import BLUE, BRONZE, GOLD, NAVY, RED, SKIN, STEEL, WHITE
from cardlab.draw.art.pen import both_sides, dots, inked, line, symmetric
from cardlab.draw.art.suits import pip
from cardlab.draw.shapes import Group, Shape, box

_HAND = (
    inked("M -2.5 -10.5 L -6.5 -9.5 Q -7.5 -6 -5.5 -3.2 L -1.5 -5.5 Z", WHITE),
    inked(box(0, -8.5, 6.4, 6.4, 2.4), SKIN),
    line("M 0.2 -9.6 L 3 -9.6 M 0.2 -7.5 L 3 -7.5", width=0.35),
)


def king(suit: Suit) -> tuple[Shape, ...]:
    """Draw an axe, a sceptre or a sword."""
    if suit is Suit.DIAMONDS:
        blade = "M 2 -40.5 Q -2 -40.5 -4.5 -45 Q -9 -38 -4.5 -31 Q -2 -35.5 2 -35.5 L 6.5 -38 Z"
        return (inked(blade, STEEL), _staff(-44, GOLD), *_HAND)
    if suit is Suit.CLUBS:
        return (
            _staff(-34, GOLD),
            inked(dots(5.6, (0, -39)), GOLD),
            pip(suit, 0, -39.2, 7.6),
            inked(f"{box(0, -32.6, 6, 2, 1)} {box(0, -22, 4, 2, 1)}", RED),
            *_HAND,
        )
    return (
        inked(symmetric("M 0 -46.5 L 2.5 -41.5 L 2.3 -14 L 0 -14"), STEEL),
        line("M 0 -41 L 0 -17", width=0.35),
        _staff(-14, GOLD),
        inked(symmetric("M 0 -15.5 Q 4 -14.5 6 -16.5 Q 7 -12.5 0 -12.5"), GOLD),
        *_HAND,
    )


def queen(suit: Suit) -> tuple[Shape, ...]:
    """Draw a flower."""
    colour = {Suit.CLUBS: WHITE, Suit.DIAMONDS: BLUE}.get(suit, RED)
    petal = (inked(symmetric("M 0 0 C 5 -3 3.4 -6.6 0 -6.6"), colour),)
    petals = tuple(Group(petal, angle=angle) for angle in range(0, 360, 72))
    leaf = inked("M 0 -17 Q 0.5 -23 5.5 -24.5 Q 5.5 -18.5 0 -17 Z", "#4f8a63")
    return (
        line("M 0 -34 L 0 -3", "#35664b", 1.1),
        both_sides(leaf),
        Group((*petals, inked(dots(2, (0, 0)), GOLD)), y=-36),
        *_HAND,
    )


def jack(suit: Suit) -> tuple[Shape, ...]:
    """Draw a spear, with a banner of his suit."""
    return (
        _staff(-40, BRONZE),
        inked(symmetric("M 0 -47.5 Q 1 -44.5 2.8 -42.5 L 0 -38.5"), STEEL),
        inked(symmetric("M 0 -37 L 5.8 -37 L 5.8 -21.5 L 0 -25"), RED if suit.is_red else NAVY),
        inked(box(0, -37, 13.4, 1.6, 0.8), GOLD),
        pip(suit, 0, -30.8, 7.5, WHITE),
        *_HAND,
    )


def _staff(top: float, colour: str) -> Shape:
    foot = -2.3
    return inked(box(0, (top + foot) / 2, 2, foot - top, 1), colour)
