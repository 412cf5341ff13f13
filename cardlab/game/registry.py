"""This is the one list of games."""

from collections.abc import Iterator, Mapping
from pkgutil import resolve_name
from types import ModuleType
from typing import Protocol

from cardlab.game.game import AnyGame


class Registry(Mapping[str, AnyGame]):
    """This holds the games by name. One given by its import path is loaded on first use."""

    def __init__(self, **games: str) -> None:
        self._games: dict[str, AnyGame | str] = dict(games)
        self.shipped = tuple(games)  # the names of those that the course teaches

    def register(self, game: AnyGame) -> None:
        """Add a game, which every part then offers."""
        if game.name in self._games:
            raise ValueError(f"There is a game called {game.name!r} already.")
        self._games[game.name] = game

    def unregister(self, name: str) -> None:
        del self._games[name]

    def __getitem__(self, name: str) -> AnyGame:
        game = self._games[name]
        if not isinstance(game, str):
            return game
        loaded: AnyGame = resolve_name(game)
        self._games[name] = loaded
        return loaded

    def __contains__(self, name: object) -> bool:
        return name in self._games

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)


GAMES = Registry(hearts="cardlab.hearts.game:GAME", casino="cardlab.casino.game:GAME")


class OfAGame(Protocol):
    @property
    def game(self) -> str: ...


def game_of(thing: OfAGame) -> AnyGame:
    """Return the game to which a state, a view or a set of rules belongs."""
    return GAMES[thing.game]


def game_named(game: ModuleType | str) -> AnyGame:
    """Return the game that a user means by its name or by its package."""
    name = getattr(getattr(game, "Rules", None), "game", game)
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"There is no game {game!r}. Use {' or '.join(map(repr, GAMES))}.")
    return GAMES[name]
