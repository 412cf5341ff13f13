"""The bots of Tiny have one level of their own. The random bot comes with cardlab."""

import random

from cardlab.bots.protocol import SimpleBots
from cardlab.cards import Card, shuffled
from tests.tiny.engine import View, best_card


def beginner(view: View, rng: random.Random) -> Card:
    """Play the highest card that leads the trick, or else the lowest."""
    cards = sorted(shuffled(view.bare_state().legal_moves(), rng), key=lambda card: card.rank)
    winning = [card for card in cards if best_card((*view.trick, card)) is card]
    return winning[-1] if winning else cards[0]


BOTS = SimpleBots({"beginner": beginner})
