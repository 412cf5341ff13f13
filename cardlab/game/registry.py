"""The games that there are."""

from types import ModuleType

from cardlab.lazy import Modules

GAMES = Modules("cardlab", ("hearts", "casino"))  # each has Rules, deal, position and winners


def game_named(game: ModuleType | str) -> ModuleType:
    for name, module in GAMES.items():
        if game in (name, module):
            return module
    raise ValueError(f"There is no game {game!r}. Use {' or '.join(map(repr, GAMES))}.")
