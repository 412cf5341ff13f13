"""This is the blank card, and the colours that are printed on it."""

from cardlab.draw.shapes import Path, box

CARD_WIDTH = 76
CARD_HEIGHT = 106
CARD_RADIUS = 7

# The top left corner, which holds the index and nothing else.
INDEX_WIDTH = 20
INDEX_HEIGHT = 40

WHITE = "#fffdf7"
BLACK = "#171a24"
RED = "#cc1f2f"
WINE = "#961828"
NAVY = "#1c2c55"
BLUE = "#35599c"
GOLD = "#eeb63c"
BRONZE = "#b9822a"
STEEL = "#d9e0ea"
SKIN = "#fbd9b8"
BLUSH = "#f5b39c"

PAPER = Path(box(0, 0, CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS), WHITE, "#a9a8a2", 0.8)
