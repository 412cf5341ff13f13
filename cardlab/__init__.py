"""Learn Cancellation Hearts and Casino by playing them."""

from cardlab import casino, hearts
from cardlab.cards import Card, Rank, Suit
from cardlab.game import IllegalMove

__all__ = ["Card", "IllegalMove", "Rank", "Suit", "casino", "hearts"]
