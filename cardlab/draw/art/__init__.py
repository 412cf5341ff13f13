"""The pack has 52 faces, a back and the four suit symbols."""

from cardlab.draw.art.back import BACK as BACK
from cardlab.draw.art.bold import BOLD_INDEX_HEIGHT as BOLD_INDEX_HEIGHT
from cardlab.draw.art.bold import BOLD_INDEX_WIDTH as BOLD_INDEX_WIDTH
from cardlab.draw.art.bold import bold_face as bold_face
from cardlab.draw.art.bold import rank_of as rank_of
from cardlab.draw.art.faces import face as face
from cardlab.draw.art.paper import CARD_HEIGHT as CARD_HEIGHT
from cardlab.draw.art.paper import CARD_RADIUS as CARD_RADIUS
from cardlab.draw.art.paper import CARD_WIDTH as CARD_WIDTH
from cardlab.draw.art.paper import INDEX_HEIGHT as INDEX_HEIGHT
from cardlab.draw.art.paper import INDEX_WIDTH as INDEX_WIDTH
from cardlab.draw.art.suits import pip as pip
