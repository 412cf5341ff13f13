"""The table as one round against bots."""

from collections.abc import Sequence
from types import ModuleType

from cardlab import bots
from cardlab.draw.scene import Look
from cardlab.game import Rules, State, View, check_seat, default_names
from cardlab.language import _
from cardlab.records.header import GAMES
from cardlab.widgets.controller import Controller
from cardlab.widgets.table import Table


def starting_state(
    game: State | ModuleType | str, players: int | None, seed: int | None, rules: Rules | str | None
) -> State:
    if isinstance(game, State):
        if players is not None or rules is not None:
            raise ValueError("A state has its own players and rules.")
        return game
    module = GAMES.get(game, game) if isinstance(game, str) else game
    if not isinstance(module, ModuleType) or module not in GAMES.values():
        raise ValueError(f"There is no game {game!r}. Use 'hearts', 'casino' or a state.")
    chosen = module.Rules._of(rules or "standard")
    count = chosen._player_counts[0] if players is None else players
    state: State = module.deal(count, seed=seed, rules=chosen)
    return state


class FreePlay(Controller):
    def __init__(
        self, start: State, seat: int, names: Sequence[str] | None, seed: int | None
    ) -> None:
        players = len(start.hands)
        check_seat("seat", seat, players)
        if names is not None and (isinstance(names, str) or len(names) != players):
            raise ValueError(f"names must be a list of {players} names, one for each seat.")
        self._bot = bots.named("random", seed)
        shown = default_names(players, seat) if names is None else [str(name) for name in names]
        super().__init__(Table(), start, Look(shown, seat))
        self.restart()

    def prompt(self) -> str:
        return _("Play a round against random moves.")

    def view(self, state: State) -> View:
        return state.view(self.look.seat)

    def restart(self) -> None:
        super().restart()
        self.advance(self.answered(self.start))

    def answered(self, state: State) -> State:
        while state.turn not in (None, self.look.seat):
            state = state.play(self._bot.choose(state.view(state.turn)))
        return state
