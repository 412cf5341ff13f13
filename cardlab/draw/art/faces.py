"""The front of a card has an index in two corners, and pips or a figure between them."""

from functools import cache

from cardlab.cards import Card, Rank, Suit
from cardlab.draw.art.courts import court, sketched_court
from cardlab.draw.art.paper import BLACK, BRONZE, GOLD, PAPER, WHITE
from cardlab.draw.art.pen import both_ends, both_sides, dots, line, lozenges
from cardlab.draw.art.suits import ink, pip
from cardlab.draw.shapes import Group, Path, Shape, Stamp, Text

_INDEX_X = -27.8
_INDEX_STRETCH = {Rank.TEN: 0.72, Rank.QUEEN: 0.88, Rank.KING: 0.9, Rank.ACE: 0.92}

_COLUMN_X = 10.6
_TOP_Y = 34
# The rows of the two side columns and of the middle one, in multiples of _TOP_Y from the centre.
_ROWS: dict[Rank, tuple[tuple[float, ...], tuple[float, ...]]] = {
    Rank.TWO: ((), (-0.8, 0.8)),
    Rank.THREE: ((), (-0.9, 0, 0.9)),
    Rank.FOUR: ((-1, 1), ()),
    Rank.FIVE: ((-1, 1), (0,)),
    Rank.SIX: ((-1, 0, 1), ()),
    Rank.SEVEN: ((-1, 0, 1), (-0.5,)),
    Rank.EIGHT: ((-1, 0, 1), (-0.5, 0.5)),
    Rank.NINE: ((-1.1, -0.39, 0.39, 1.1), (0,)),
    Rank.TEN: ((-1.12, -0.34, 0.34, 1.12), (-0.73, 0.73)),
}


@cache
def face(card: Card) -> Stamp:
    if card.rank is Rank.ACE:
        middle, sketch = _ace(card.suit), pip(card.suit, 0, 0, 38)
    elif card.rank in _ROWS:
        middle = sketch = _pips(card)
    else:
        middle, sketch = court(card), sketched_court(card)
    index = _index(card)
    return Stamp(str(card), (PAPER, middle, both_ends(*index)), (PAPER, sketch, *index))


def _index(card: Card) -> tuple[Shape, ...]:
    # The digits of a ten are set one by one, closer than the font would put them.
    letters = (("1", -6), ("0", 4.9)) if card.rank is Rank.TEN else ((card.rank.symbol, 0),)
    rank = tuple(Text(letter, x, 0, 22, ink(card.suit), bold=True) for letter, x in letters)
    return (
        Group(rank, _INDEX_X, -32.5, stretch=_INDEX_STRETCH.get(card.rank, 1)),
        pip(card.suit, _INDEX_X, -20.2, 13),
    )


def _pips(card: Card) -> Shape:
    sides, middle = _ROWS[card.rank]
    size = 22 if card.rank <= Rank.THREE else 15.5 if card.rank <= Rank.EIGHT else 14.5
    symbol = (pip(card.suit, 0, 0, size),)

    def column(x: float, rows: tuple[float, ...]) -> Shape:
        pips = (Group(symbol, 0, row * _TOP_Y, angle=180 if row > 0 else 0) for row in rows)
        return Group(tuple(pips), x)

    columns = (-_COLUMN_X, sides), (_COLUMN_X, sides), (0, middle)
    return Group(tuple(column(x, rows) for x, rows in columns if rows))


def _ace(suit: Suit) -> Shape:
    if suit is not Suit.SPADES:
        return pip(suit, 0, 0, 38)
    scroll = (
        "M 0 7 C 1 -2 6 -5 10.5 -2 C 15 1 14 8 9.5 8 C 6 8 5.5 3.5 8.5 3 M 0 2 C 0 -5 2 -9 5 -10"
    )
    flourish = "M 3.5 31 C 7 28 10 34.5 14 32 C 16.5 30 14 27.5 12.3 29.2"
    return Group(
        (
            pip(suit, 0, 0, 50),
            both_sides(line(scroll, GOLD, 1.1), line(flourish, BRONZE, 0.9)),
            Path(lozenges(3.6, 7, [(0, -13)]) + " " + dots(1.1, (-5, -9.5), (5, -9.5)), WHITE),
            Path(lozenges(4, 6, [(0, 31), (0, -31)]), BLACK),
        )
    )
