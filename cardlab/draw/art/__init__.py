"""The pack: 52 faces, a back and the four suit symbols."""

from cardlab.draw.art.back import BACK
from cardlab.draw.art.faces import face
from cardlab.draw.art.paper import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, INDEX_HEIGHT, INDEX_WIDTH
from cardlab.draw.art.suits import pip

__all__ = [
    "BACK",
    "CARD_HEIGHT",
    "CARD_RADIUS",
    "CARD_WIDTH",
    "INDEX_HEIGHT",
    "INDEX_WIDTH",
    "face",
    "pip",
]
