"""What is asked for when a game is opened: its rules or its position, its seats and its seed."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from types import ModuleType

from cardlab.game import Match, Rules, State, game_named
from cardlab.learner.learners import Learner
from cardlab.records.house_rules import SavedRules
from cardlab.table.display import Display
from cardlab.table.games.own_game import GameController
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
    is_one_round: bool = False  # whatever target the rules have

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
        one_round: bool = False,
    ) -> "Setup":
        """Check the arguments of `widgets.play`, and raise `ValueError` for a wrong one."""
        if not isinstance(one_round, bool):
            raise ValueError(f"one_round must be True or False, not {one_round!r}.")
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
        return Setup(chosen, Seats.of(players, names, people, bot), seed, one_round)

    @property
    def bookmark(self) -> str | None:
        """The name under which the game is kept while it is unfinished, if it can be."""
        if isinstance(self.game, State):
            return None
        return unfinished.bookmark_name(self._played_by(self.game), self.seats, self.seed)

    def host(self, scheduler: Scheduler) -> Host:
        if isinstance(self.game, State):
            return Host(self.game, self.seats, self.seed, scheduler)
        deals = secrets.randbits(53) if self.seed is None else self.seed  # to be stored
        rules = self._played_by(self.game)
        match = Match(rules.game, len(self.seats.levels), seed=deals, rules=rules)
        return Host(match, self.seats, self.seed, scheduler)

    def open(self, display: Display) -> None:
        """Start the game on a display that all its people share, or take up the learner's."""
        host = self.host(display.scheduler)
        keeper = GameKeeper(host, display.learner, self._kept_as(display.learner))
        GameController(display, host, keeper)
        keeper.start()

    def _played_by(self, rules: Rules) -> Rules:
        return replace(rules, target=None) if self.is_one_round else rules

    def _kept_as(self, learner: Learner) -> str | None:
        """An unfinished match comes before a new round: 1.0.0's Play pages left such matches."""
        names = self.bookmark, replace(self, is_one_round=False).bookmark
        kept = (name for name in names if name and learner.bookmark(name).exists)
        return next(kept, self.bookmark)
