"""The back of every card is a red trellis and a rosette, inside a white border."""

from cardlab.draw.art import sketches
from cardlab.draw.art.paper import CARD_HEIGHT, CARD_WIDTH, GOLD, NAVY, PAPER, WHITE, WINE
from cardlab.draw.art.pen import line, lozenges, symmetric
from cardlab.draw.shapes import Group, Path, Stamp, box, circle

_BORDER = 4.5
_CELL_WIDTH, _CELL_HEIGHT = 9.5, 12.4
_PETAL = symmetric("M 0 -13.5 Q 4.6 -8 0 -2.5")

_cells = [
    ((column - 2.5) * _CELL_WIDTH, (row - 3) * _CELL_HEIGHT)
    for column in range(6)
    for row in range(7)
]
_crossings = [
    ((column - 2) * _CELL_WIDTH, (row - 2.5) * _CELL_HEIGHT)
    for column in range(5)
    for row in range(6)
]
_petals = (
    Group((Path(_PETAL, GOLD if turn % 2 else WHITE),), angle=45 * turn) for turn in range(8)
)

BACK = Stamp(
    "back",
    (
        PAPER,
        Path(box(0, 0, CARD_WIDTH - 2 * _BORDER, CARD_HEIGHT - 2 * _BORDER, 3.5), WINE),
        Path(lozenges(_CELL_WIDTH, _CELL_HEIGHT, _cells), "#b92334", "#dc7a72", 0.5),
        Path(lozenges(2.6, 3.4, _crossings), GOLD),
        line(box(0, 0, 61, 91, 1.5), GOLD, 1),
        Path(circle(0, 0, 19.5), WINE),
        Path(circle(0, 0, 16.8), NAVY, GOLD, 1.4),
        *_petals,
        Path(circle(0, 0, 2), GOLD),
    ),
    sketches.BACK,
)
