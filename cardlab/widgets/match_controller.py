"""The table as a whole game: round after round, with totals and winners."""

from copy import copy

from cardlab.course import score_sheet
from cardlab.game import Match, Move, Rules, State
from cardlab.language import N_, _, say
from cardlab.publish.picture import poster
from cardlab.table.screen import Action
from cardlab.widgets import unfinished
from cardlab.widgets.game_controller import GameController
from cardlab.widgets.seats import Seats
from cardlab.widgets.setup_form import SetupForm
from cardlab.widgets.table import Table


class MatchController(GameController):
    def __init__(self, match: Match, seats: Seats, seed: int | None) -> None:
        """`seed` is the one that was asked for; the match has one in any case."""
        self._is_begun = False  # the bots' first moves must not replace a stored game
        self.bookmark = unfinished.bookmark_for(match.rules, seats, seed)
        found = self.bookmark.find(unfinished.read) if self.bookmark else None
        if found:
            match, seats = found.match, found.seats
        self._match = match  # as it stood at the deal, so that undo need not touch it
        super().__init__(match.state, seats, seed, Table(poster(match.state.game)))
        if found:
            self.resume(found.state)

    def play(self, move: Move) -> bool:
        self._is_begun = True
        return super().play(move)

    def keep(self) -> None:
        if not (self.bookmark and (self._is_begun or self._resumed)):
            return
        state = self.waiting or self.state
        if copy(self._match)._reach(state).winners:
            self.bookmark.drop()
        else:
            self.bookmark.keep(**unfinished.Unfinished(self._match, self.seats, state).stored())

    def prompt(self) -> str:
        if self.state.is_over and (winners := self._scored().winners):
            names = [name for side in winners for name in self.look.names[side :: self._sides]]
            return say(N_("{names} won the game!"), names=names)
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
        return copy(self._match)._reach(self.state)

    def _next_round(self) -> None:
        self._match = self._scored()
        self.begin(self._match.state, self.seats)
        self.keep()

    def _play_again(self) -> None:
        self._new_game(self._match.rules, self.seats)

    def _new_game(self, rules: Rules, seats: Seats) -> None:
        seed = int(self.rng.random() * 2**53)
        self._match = Match(rules.game, len(seats.levels), seed=seed, rules=rules)
        self.table.close_form()
        self._is_begun = True
        self.begin(self._match.state, seats)
        self.keep()

    def _set_up(self) -> None:
        rules, seats, leave = self._match.rules, self.seats, self.table.close_form
        self.table.open_form(lambda kit: SetupForm(kit, rules, seats, self._new_game, leave).box)
