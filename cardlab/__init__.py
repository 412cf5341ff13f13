"""Learn Cancellation Hearts and Casino by playing them."""

from typing import TYPE_CHECKING

from cardlab import lazy

if TYPE_CHECKING:
    from cardlab import casino, hearts
    from cardlab.cards import Card, Rank, Suit
    from cardlab.game import IllegalMove, Match
    from cardlab.simulation import simulate

__all__ = ["Card", "IllegalMove", "Match", "Rank", "Suit", "casino", "hearts", "simulate"]

_PARTS = "bots", "casino", "coach", "course", "hearts", "records", "widgets"

lazy.export(
    __name__,
    **{part: part for part in _PARTS},
    Card="cards",
    Rank="cards",
    Suit="cards",
    IllegalMove="game",
    Match="game",
    simulate="simulation",
)
