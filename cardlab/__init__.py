"""Learn Cancellation Hearts and Casino by playing them."""

from cardlab import casino, hearts
from cardlab.cards import Card, Rank, Suit
from cardlab.game import GAMES, IllegalMove, Match

__all__ = ["Card", "IllegalMove", "Match", "Rank", "Suit", "casino", "hearts"]

GAMES.update(hearts=hearts, casino=casino)
