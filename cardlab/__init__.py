"""Learn Cancellation Hearts and Casino by playing them."""

from cardlab import casino, hearts
from cardlab.cards import Card, Rank, Suit
from cardlab.game import GAMES, IllegalMove, Match
from cardlab.simulation import simulate

__all__ = ["Card", "IllegalMove", "Match", "Rank", "Suit", "casino", "hearts", "simulate"]

GAMES.update(hearts=hearts, casino=casino)
