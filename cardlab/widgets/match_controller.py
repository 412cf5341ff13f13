"""The table as a whole game: round after round, with totals and winners."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from cardlab.course import score_sheet
from cardlab.game import Match, Rules, State
from cardlab.language import N_, _, say
from cardlab.records.summary import why_it_ended
from cardlab.table.screen import Action
from cardlab.widgets import unfinished
from cardlab.widgets.game_controller import GameController
from cardlab.widgets.game_keeper import GameKeeper
from cardlab.widgets.seats import Seats
from cardlab.widgets.setup_form import SetupForm
from cardlab.widgets.table import Table
from cardlab.widgets.unfinished import Unfinished


class MatchController(GameController):
    def __init__(
        self, match: Match, seats: Seats, seed: int | None, table: Table, keeper: GameKeeper
    ) -> None:
        """`seed` is the one that was asked for; the match has one in any case."""
        self._match = match  # as it stood at the deal, so that undo need not touch it
        super().__init__(match.state, seats, seed, table, keeper)

    def stored(self, state: State) -> Mapping[str, object]:
        return unfinished.to_stored(self._match, self.seats, state)

    def read(self, stored: dict[str, Any]) -> Unfinished:
        return unfinished.read(stored)

    def deal_again(self, game: Unfinished | None) -> None:
        if game and game.match:
            self._deal(game.match, game.seats)
        else:
            self._deal(self._new_match(self._match.rules, self.seats), self.seats)

    def ends_the_game(self, state: State) -> bool:
        return state.is_over and bool(copy(self._match).reach(state).winners)

    def prompt(self) -> str:
        if self.state.is_over and (winners := self._scored().winners):
            names = [name for side in winners for name in self.look.names[side :: self._sides]]
            won = say(N_("{names} won the game!"), names=names)
            return f"{why_it_ended(self.state)} {won}".lstrip()
        rules = self._match.rules
        if rules.target is None:
            return _("A game of one round")
        number = len(self._match.rounds) + 1
        return say(N_("Round {number} of a game to {target}"), number=number, target=rules.target)

    def note(self) -> str:
        if self.shows_sheet or not self._match.rounds:
            return super().note()
        return score_sheet.standings(self._match.totals, self.look.names) + super().note()

    def actions(self) -> list[Action]:
        if not self.shows_sheet:
            return super().actions()
        if self._scored().winners:
            onward = Action(_("Play again"), self._play_again, is_main=True)
        else:
            onward = Action(_("Next round"), self._next_round, is_main=True)
        return [onward, *super().actions()]

    def earlier_rounds(self) -> tuple[State, ...]:
        return self._match.rounds

    def way_out(self) -> Action:
        return Action(_("New game…"), self._set_up)

    def score_sheet(self) -> str:
        scored = self._scored()
        game = score_sheet.Totals(self._match.totals, scored.totals, scored.winners)
        return score_sheet.of_round(self.state, self.look.names, game)

    @property
    def _sides(self) -> int:
        return len(self._match.totals)

    def _scored(self) -> Match:
        return copy(self._match).reach(self.state)

    def _deal(self, match: Match, seats: Seats) -> None:
        self._match = match
        self.begin(match.state, seats)

    def _next_round(self) -> None:
        self._deal(self._scored(), self.seats)

    def _play_again(self) -> None:
        self._new_game(self._match.rules, self.seats)

    def _new_match(self, rules: Rules, seats: Seats) -> Match:
        return Match(
            rules.game, len(seats.levels), seed=int(self.rng.random() * 2**53), rules=rules
        )

    def _new_game(self, rules: Rules, seats: Seats) -> None:
        match = self._new_match(rules, seats)
        self.table.close_form()
        self._is_begun = True
        self._deal(match, seats)

    def _set_up(self) -> None:
        rules, seats, leave = self._match.rules, self.seats, self.table.close_form
        learner, start = self.learners_name, self._new_game
        self.table.open_form(lambda kit: SetupForm(kit, rules, seats, learner, start, leave).box)
