"""The bots are the opponents. A bot is given a view, never the state."""

import random
from typing import Any, Protocol

from cardlab.bots.expert import expert_move
from cardlab.bots.stakes import find_stakes
from cardlab.cards import shuffled
from cardlab.game import Move, View, game_of
from cardlab.game.game import AnyGame
from cardlab.game.thinking import Thinking, finished
from cardlab.language import N_, _

__all__ = ["named"]

LEVELS = "random", "beginner", "club", "expert"  # the weakest first
TITLES = {
    "beginner": N_("Beginner bot"),
    "club": N_("Club bot"),
    "expert": N_("Expert bot"),
    "random": N_("Random bot"),
}


class Player(Protocol):
    def choose(self, view: Any, /) -> Move | str: ...


class Bot:
    """A bot plays at one level. In a game that lacks the level, it plays at the next one down."""

    def __init__(self, level: str, seed: int | None) -> None:
        self._level = level
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Move:
        """Return a move, given the view of the seat to move.

        >>> from cardlab import casino
        >>> view = casino.position(["9H 2C", "KS QS"], table="6D 3C").view(0)
        >>> print(named("club").choose(view))
        9H takes 3C 6D
        """
        return finished(self.think(view))

    def think(self, view: View) -> Thinking[Move]:
        if not isinstance(view, View) or view.turn is None or view.seat not in (None, view.turn):
            raise ValueError("A bot needs the view of the player to move: state.view(state.turn).")
        move = yield from self._usual_move(view)
        # Every level minds the totals with its last move of a round.
        stakes = (yield from find_stakes(view)) if len(view.hands[view.mover]) <= 1 else None
        if stakes is None or stakes.fate(move) >= stakes.best:
            return move
        if not can_appraise(game_of(view)):
            return stakes.safest
        return (yield from expert_move(view, self._rng))

    def _usual_move(self, view: View) -> Thinking[Move]:
        game = game_of(view)
        if self._level == "expert" and can_appraise(game):
            return (yield from expert_move(view, self._rng))
        policies = game.bots().policies
        for level in LEVELS[LEVELS.index(self._level) :: -1]:
            if level in policies:
                return policies[level](view, self._rng)
        return shuffled(view.legal_moves(), self._rng)[0]


def named(level: str, seed: int | None = None) -> Bot:
    """Return a `random`, `beginner`, `club` or `expert` bot. A seed fixes its moves.

    >>> from cardlab import hearts
    >>> state = hearts.deal(6, seed=1)
    >>> move = named("beginner", seed=1).choose(state.view(state.turn))
    >>> move in state.legal_moves()
    True
    """
    if level not in LEVELS:
        raise ValueError(f"There is no bot called {level!r}. Use {', '.join(LEVELS)}.")
    return Bot(level, seed)


def levels_of(game: AnyGame) -> dict[str, str]:
    """Return a game's levels with their translated titles, in the order in which to offer them."""
    levels = {"random", *game.bots().policies, *(["expert"] if can_appraise(game) else [])}
    return {level: _(title) for level, title in TITLES.items() if level in levels}


def can_appraise(game: AnyGame) -> bool:
    """Return whether a game has a search that says what each move is worth."""
    return game.bots().appraise is not None


def check_player(player: object) -> None:
    """Raise `ValueError` unless this is a level, or an object with `choose(view)`."""
    if isinstance(player, str):
        named(player)
    elif isinstance(player, type):
        raise ValueError(f"{player.__name__} is a class. Make a bot of it: {player.__name__}().")
    elif not callable(getattr(player, "choose", None)):
        problem = f"A bot is a level, like 'club', or an object with choose(view), not {player!r}."
        raise ValueError(problem)


def name_of(player: Player) -> str:
    return player._level if isinstance(player, Bot) else type(player).__name__
