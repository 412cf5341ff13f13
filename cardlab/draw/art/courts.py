"""A jack, queen or king is one half figure, printed at both ends of a tinted panel."""

from cardlab.cards import Card, Rank, Suit
from cardlab.draw.art import heads, regalia, robes, sketches
from cardlab.draw.art.paper import BLUE, BRONZE, GOLD, NAVY, RED, WINE
from cardlab.draw.art.pen import both_ends
from cardlab.draw.shapes import Group, Ink, Path, Shape

# The panel steps around the two indices.
_PANEL = (
    "M -14 -49 L 30.5 -49 Q 34 -49 34 -45.5 L 34 8.5 Q 34 12 30.5 12 L 21 12 Q 17.5 12 17.5 15.5 "
    "L 17.5 45.5 Q 17.5 49 14 49 L -30.5 49 Q -34 49 -34 45.5 L -34 -8.5 Q -34 -12 -30.5 -12 "
    "L -21 -12 Q -17.5 -12 -17.5 -15.5 L -17.5 -45.5 Q -17.5 -49 -14 -49 Z"
)
_COSTUMES = {
    Suit.CLUBS: robes.Costume(cloak=Ink(BLUE, "#1f8a4c"), lining=Ink(NAVY, "#11512c"), tunic=RED),
    Suit.DIAMONDS: robes.Costume(cloak=Ink(RED, "#2468d6"), lining=Ink(WINE, NAVY), tunic=BLUE),
    Suit.HEARTS: robes.Costume(cloak=RED, lining=WINE, tunic=NAVY),
    Suit.SPADES: robes.Costume(cloak=NAVY, lining=BLUE, tunic=RED),
}
_HAIR = {Suit.CLUBS: "#8a5230", Suit.DIAMONDS: "#d0702c", Suit.HEARTS: GOLD, Suit.SPADES: "#3b3550"}
_KINGS_HAIR = _HAIR | {Suit.HEARTS: "#f6f2ea", Suit.SPADES: "#c9cfdb"}


def court(card: Card) -> Shape:
    suit, costume = card.suit, _COSTUMES[card.suit]
    if card.rank is Rank.KING:
        robe, held = robes.king(costume), regalia.king(suit)
        head = heads.king(_KINGS_HAIR[suit], costume.cloak)
    elif card.rank is Rank.QUEEN:
        robe, held = robes.queen(costume), regalia.queen(suit)
        head = heads.queen(_HAIR[suit], costume.cloak)
    else:
        robe, held = robes.jack(costume), regalia.jack(suit)
        head = heads.jack(_HAIR[suit], costume.cloak)
    facing = 1 if suit in (Suit.HEARTS, Suit.CLUBS) else -1
    return Group(
        (
            _panel(suit),
            both_ends(*robe, Group(head, robes.NECK_X, stretch=facing)),
            robes.belt(costume),
            both_ends(Group(held, x=25.5)),
        )
    )


def sketched_court(card: Card) -> Shape:
    figure = sketches.figure(card.rank, _COSTUMES[card.suit].cloak)
    return Group((_panel(card.suit), both_ends(figure), sketches.BELT))


def _panel(suit: Suit) -> Shape:
    return Path(_PANEL, "#fdf0d5" if suit.is_red else "#e6edf6", BRONZE, 0.6)
