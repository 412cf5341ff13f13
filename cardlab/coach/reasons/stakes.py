"""Moves on which the whole game hangs."""

from cardlab.bots.stakes import stakes_of
from cardlab.game import Move, View
from cardlab.game.ending import Fate


def secures(view: View, move: Move, fate: Fate) -> bool:
    """Return whether `fate` is the best to be sure of, and this move has it while some do not."""
    stakes = stakes_of(view)
    return stakes is not None and stakes.fate(move) == stakes.best == fate
