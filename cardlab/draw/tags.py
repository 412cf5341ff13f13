"""The labels on the felt: pills of text, and the players' name plates."""

import unicodedata
from math import fsum

from cardlab.draw.scene import MIDDLE, Piece, Point
from cardlab.draw.shapes import Group, Path, Shape, Text, box

DARK = "#0b2a1d"
LIGHT = "#f6f3e8"
INK = "#23211a"
GOLD = "#ffd35c"
RED = "#b3202f"
GREEN = "#1d7a4c"
CROWN = "M -9 6 L -10 -5 L -4.5 -0.5 L 0 -8 L 4.5 -0.5 L 10 -5 L 9 6 Z"
PLATE_WIDTH = 140


def text_width(text: str, size: float) -> float:
    """A generous guess, since neither painter can be asked."""
    # Unlike sum, fsum rounds alike in every Python version, so the pictures are the same.
    return size * fsum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF" or letter in "mwMW¼½¾":
        return 0.95
    return 0.32 if letter in " iljtf.,:·'" else 0.72 if letter.isupper() else 0.59


def shortened(text: str, size: float, room: float) -> str:
    if text_width(text, size) <= room:
        return text
    text = text[:40]
    while text_width(text + "…", size) > room:
        text = text[:-1]
    return text + "…"


def pill_width(text: str, size: float, has_icon: bool = False) -> float:
    return text_width(text, size) + size * (2.6 if has_icon else 1.2)


def pill(
    text: str, size: float = 13, paper: str = DARK, ink: str = LIGHT, icon: Shape | None = None
) -> tuple[Shape, ...]:
    """A rounded label centred on the origin. An icon stands before the text."""
    width, height = max(pill_width(text, size, bool(icon)), size * 1.6), size * 1.6
    return (
        Path(box(0, 0, width, height, height / 2), paper),
        *([Group((icon,), size * 1.15 - width / 2)] if icon else []),
        Text(text, size * 0.7 if icon else 0, size * 0.36, size, ink, bold=True),
    )


def plate(
    seat: int, name: str, at: Point, *, to_move: bool, score: str = "", score_paper: str = RED
) -> Piece:
    """A player's name. The player to move has a light plate with an arrow."""
    room = PLATE_WIDTH - 40 - (pill_width(score, 13) - 6 if score else 0)
    shapes: list[Shape] = [
        Path(box(0, 0, PLATE_WIDTH, 26, 13), LIGHT if to_move else DARK, DARK, 2)
    ]
    if to_move:
        shapes.append(Path("M -61 -6 L -52 0 L -61 6 Z", RED))
    ink = INK if to_move else LIGHT
    shapes.append(Text(shortened(name, 14, room), room / 2 - 48, 5, 14, ink, bold=True))
    if score:
        shapes.append(
            Group(pill(score, 13, score_paper), PLATE_WIDTH / 2 - 3 - pill_width(score, 13) / 2)
        )
    return Piece(f"plate-{seat}", tuple(shapes), *at)


def role(key: str, text: str, plate_at: Point, side: int, paper: str = LIGHT) -> Piece:
    """A small tag on the top edge of a plate, at its left end (-1) or its right (1)."""
    x = plate_at[0] + side * (PLATE_WIDTH - pill_width(text, 10)) / 2
    edge = Path(box(0, 0, pill_width(text, 10) + 2, 18, 9), DARK)
    return Piece(key, (edge, *pill(text, 10, paper, INK)), x, plate_at[1] - 17)


def curtain(text: str) -> Piece:
    width, height = 520, 104
    folds = (Path(box(x, 0, 9, height - 4, 4), "rgba(40,0,6,0.2)") for x in range(-247, 248, 26))
    shapes = (
        Path(box(0, 0, width, height, 8), "#8e1b2b", "#4d0c16", 2),
        *folds,
        Path(box(0, 3 - height / 2, width + 6, 7, 3), GOLD, INK),
        *pill(shortened(text, 18, 470), 18, LIGHT, INK),
    )
    return Piece("curtain", shapes, MIDDLE, 455)


def mat(x: float, y: float, width: float, height: float, radius: float) -> Piece:
    """A darker patch of felt, which sets the cards in play apart from the hands."""
    edge = "rgba(255,255,255,0.2)"
    return Piece("mat", (Path(box(0, 0, width, height, radius), "rgba(0,20,8,0.17)", edge),), x, y)
