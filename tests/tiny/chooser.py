"""In Tiny, a click on a card plays it."""

from cardlab.cards import Card
from cardlab.draw.scene import Spot
from cardlab.table.choosers import Chooser
from tests.tiny.engine import State


class TinyChooser(Chooser):
    guide = "Your turn: click a card to play it."

    def click(self, spot: Spot) -> Card:
        return spot.cards[0]


def chooser_for(state: State, aids: bool) -> Chooser:
    return TinyChooser("hand")
