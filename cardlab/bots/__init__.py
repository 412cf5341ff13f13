"""Opponents. A bot is given a view, never the state."""

import random
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, Protocol

from cardlab.bots.stakes import stakes_of
from cardlab.game import Move, View
from cardlab.language import N_

__all__ = ["named"]

TITLES = {
    "beginner": N_("Beginner bot"),
    "club": N_("Club bot"),
    "expert": N_("Expert bot"),
    "random": N_("Random bot"),
}
# Each is imported for its first move, so that a table with no such bot does not wait for it.
_POLICIES = {
    "random": "cardlab.{game}.bots.simple:at_random",
    "beginner": "cardlab.{game}.bots.simple:beginner",
    "club": "cardlab.{game}.bots.club:club",
    "expert": "cardlab.bots.expert:expert",
}

Policy = Callable[[View, random.Random], Move]


class Player(Protocol):
    def choose(self, view: Any, /) -> Move | str: ...


class Bot:
    def __init__(self, level: str, seed: int | None) -> None:
        self._level = level
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        if not isinstance(view, View) or view.turn is None or view.seat not in (None, view.turn):
            raise ValueError("A bot needs the view of the player to move: state.view(state.turn).")
        move = self._move_of(self._level, view)
        return self._move_of("expert", view) if _throws_the_game(view, move) else move

    def _move_of(self, level: str, view: View) -> Move:
        policy: Policy = resolve_name(_POLICIES[level].format(game=view.game))
        return policy(view, self._rng)


def _throws_the_game(view: View, move: Move) -> bool:
    """Every level minds the totals with its last move of a round."""
    stakes = stakes_of(view) if len(view.hands[view.turn or 0]) <= 1 else None
    return stakes is not None and stakes.fate(move) < stakes.best


def named(level: str, seed: int | None = None) -> Bot:
    """A bot whose `choose(view)` gives a move: `random`, `beginner`, `club` or `expert`."""
    if level not in list(_POLICIES):
        raise ValueError(f"There is no bot called {level!r}. Use {', '.join(_POLICIES)}.")
    return Bot(level, seed)


def check_player(player: object) -> None:
    """It must be a level, or have `choose(view)`."""
    if isinstance(player, str):
        named(player)
    elif isinstance(player, type):
        raise ValueError(f"{player.__name__} is a class. Make a bot of it: {player.__name__}().")
    elif not callable(getattr(player, "choose", None)):
        problem = f"A bot is a level, like 'club', or an object with choose(view), not {player!r}."
        raise ValueError(problem)


def name_of(player: Player) -> str:
    return player._level if isinstance(player, Bot) else type(player).__name__
