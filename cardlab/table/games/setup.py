"""What is asked for when a game is opened: its rules or its position, its seats and its seed."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from types import ModuleType

from cardlab.game import Match, Rules, State, game_named
from cardlab.records.house_rules import SavedRules
from cardlab.table.display import Display
from cardlab.table.games.table import Table
from cardlab.table.rounds import unfinished
from cardlab.table.rounds.host import Host
from cardlab.table.rounds.keeper import GameKeeper
from cardlab.table.rounds.seats import Bots, Seats
from cardlab.table.scheduler import Scheduler


@dataclass(frozen=True)
class Setup:
    game: Rules | State  # the rules of a whole game, or the state whose round is played out
    seats: Seats
    seed: int | None

    @staticmethod
    def of(
        game_or_state: State | ModuleType | str,
        players: int | None = None,
        *,
        seed: int | None = None,
        rules: Rules | str | None = None,
        names: Sequence[str] | None = None,
        people: Iterable[int] | None = None,
        bot: Bots = "beginner",
    ) -> "Setup":
        """Check the arguments of `widgets.play`, and raise `ValueError` for a wrong one."""
        if isinstance(game_or_state, State):
            start = game_or_state
            if players is not None or rules is not None:
                raise ValueError("A state has its own players and rules.")
            first = 0 if start.is_over else start.mover
            return Setup(start, Seats.of(len(start.hands), names, people, bot, first), seed)
        game = game_named(game_or_state)
        if isinstance(rules, str):
            rules = SavedRules(game.name).rules_named(rules)
        chosen: Rules = game.Rules.of(rules or "standard")
        players = chosen.player_counts[0] if players is None else players
        chosen.check_players(players)
        return Setup(chosen, Seats.of(players, names, people, bot), seed)

    @property
    def bookmark(self) -> str | None:
        """The name under which the game is kept while it is unfinished, if it can be."""
        if isinstance(self.game, State):
            return None
        return unfinished.bookmark_name(self.game, self.seats, self.seed)

    def host(self, scheduler: Scheduler) -> Host:
        if isinstance(self.game, State):
            return Host(self.game, self.seats, self.seed, scheduler)
        deals = secrets.randbits(53) if self.seed is None else self.seed  # to be stored
        match = Match(self.game.game, len(self.seats.levels), seed=deals, rules=self.game)
        return Host(match, self.seats, self.seed, scheduler)

    def open(self, display: Display) -> Table:
        """Start the game on a display that all its people share, or take up the learner's."""
        host = self.host(display.scheduler)
        return Table(host, display, GameKeeper(host, display.learner, self.bookmark))
