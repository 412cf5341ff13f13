"""Opponents. A bot is given a view, never the state."""

import random
from collections.abc import Callable
from typing import Any

from cardlab.bots import casino, hearts
from cardlab.game import Move, View
from cardlab.language import N_

__all__ = ["named"]

Policy = Callable[[Any, random.Random], Move]  # of a state of its game

TITLES = {"beginner": N_("Beginner bot"), "random": N_("Random bot")}
_POLICIES: dict[str, dict[str, Policy]] = {
    "beginner": {"hearts": hearts.beginner, "casino": casino.beginner},
    "random": {"hearts": hearts.at_random, "casino": casino.at_random},
}


class Bot:
    def __init__(self, policies: dict[str, Policy], seed: int | None) -> None:
        self._policies = policies
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        if view.turn is None or view.seat not in (None, view.turn):
            raise ValueError("A bot needs the view of the player to move: state.view(state.turn).")
        # The engine lists the moves of states, and every deal that fits the view has the same.
        return self._policies[view.game](view.sample(self._rng), self._rng)


def named(level: str, seed: int | None = None) -> Bot:
    """A bot whose `choose(view)` gives a move. The level is `random` or `beginner`."""
    if level not in list(_POLICIES):
        raise ValueError(f"There is no bot called {level!r}. Use {' or '.join(_POLICIES)}.")
    return Bot(_POLICIES[level], seed)
