"""Labels are made of these: their colours, the width of their text, and the mat under them."""

import unicodedata
from functools import lru_cache
from math import fsum

from cardlab.draw.scene import Piece
from cardlab.draw.shapes import Path, box

DARK = "#0b2a1d"
LIGHT = "#f6f3e8"
INK = "#23211a"
GOLD = "#ffd35c"
RED = "#b3202f"
GREEN = "#1d7a4c"
BLUE = "#4fd2ff"
CROWN = "M -9 6 L -10 -5 L -4.5 -0.5 L 0 -8 L 4.5 -0.5 L 10 -5 L 9 6 Z"
PLATE_WIDTH = 140


@lru_cache(maxsize=4096)
def text_width(text: str, size: float) -> float:
    """Guess the width of a text generously, since neither painter can be asked."""
    # Unlike sum, fsum rounds alike in every Python version, so the pictures are the same.
    return size * fsum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF" or letter in "mwMW¼½¾…":
        return 0.95
    return 0.32 if letter in " iljtf.,:·'" else 0.72 if letter.isupper() else 0.59


def shortened(text: str, size: float, room: float) -> str:
    if text_width(text, size) <= room:
        return text
    text = text[:40]
    while text and text_width(text + "…", size) > room:
        text = text[:-1]
    return text + "…"


@lru_cache(maxsize=64)
def mat(x: float, y: float, width: float, height: float, radius: float) -> Piece:
    """Return a darker patch of felt, which sets the cards in play apart from the hands."""
    edge = "rgba(255,255,255,0.2)"
    return Piece("mat", (Path(box(0, 0, width, height, radius), "rgba(0,20,8,0.17)", edge),), x, y)
