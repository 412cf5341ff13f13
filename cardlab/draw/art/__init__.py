"""The pack has 52 faces, a back and the four suit symbols."""

from cardlab.draw.art.back import BACK
from cardlab.draw.art.bold import BOLD_INDEX_HEIGHT, BOLD_INDEX_WIDTH, bold_face, rank_of
from cardlab.draw.art.faces import face
from cardlab.draw.art.paper import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, INDEX_HEIGHT, INDEX_WIDTH
from cardlab.draw.art.suits import pip

__all__ = [
    "BACK",
    "BOLD_INDEX_HEIGHT",
    "BOLD_INDEX_WIDTH",
    "CARD_HEIGHT",
    "CARD_RADIUS",
    "CARD_WIDTH",
    "INDEX_HEIGHT",
    "INDEX_WIDTH",
    "bold_face",
    "face",
    "pip",
    "rank_of",
]
