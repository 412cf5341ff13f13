"""Opponents. A bot is given a view, never the state."""

import random
from itertools import islice

from cardlab.game import Move, View

__all__ = ["named"]

_CANDIDATES = 200  # a crowded Casino table has millions of moves


class _RandomBot:
    def __init__(self, seed: int | None) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        moves = list(islice(view.sample(self._rng).legal_moves(), _CANDIDATES))
        return moves[int(self._rng.random() * len(moves))]


def named(level: str, seed: int | None = None) -> _RandomBot:
    """A bot whose `choose(view)` gives a move. The level is `random`."""
    if level != "random":
        raise ValueError(f"There is no bot called {level!r}. Use random.")
    return _RandomBot(seed)
