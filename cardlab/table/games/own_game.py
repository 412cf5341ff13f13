"""A game that is played for its own sake: a match, or the rest of a round."""

from cardlab.course import score_sheet
from cardlab.game import ONLOOKER, Rules
from cardlab.language import _
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.table.controls import Action
from cardlab.table.games.setup_form import SetupForm
from cardlab.table.notes import Note
from cardlab.table.replay.replay import Replay, review_action
from cardlab.table.rounds.keeper import rounds_of
from cardlab.table.rounds.round import RoundController
from cardlab.table.rounds.seats import Seats
from cardlab.table.rounds.standing import next_round_label, title_of, winners_at


class GameController(RoundController):
    def prompt(self) -> str:
        if not (match := self.host.deal.match):
            return super().prompt()
        return title_of(match, winners_at(self.host, self.state), self.state, self.look.names)

    def notes(self) -> list[Note]:
        match = self.host.deal.match
        if self.now.shows_sheet or not (match and match.rounds):
            return super().notes()
        return [score_sheet.standings(match.totals, self.look.names), *super().notes()]

    def actions(self) -> list[Action]:
        actions = super().actions()
        if self.state.is_over:
            actions[1:1] = review_action(
                self.display, self.state, lambda: self._rounds()[-1], self.people, self._back
            )
        if self.now.shows_sheet and self.host.deal.match:
            label = next_round_label(winners_at(self.host, self.state))
            actions.insert(0, Action("next-round", label, self.host.deal_on, is_main=True))
        return actions

    def tools(self) -> list[Action]:
        return [*super().tools(), Action("replay", _("Replay and save"), self._replay)]

    def way_out(self) -> Action:
        if not self.host.deal.match:
            return super().way_out()
        return Action("new-game", _("New game…"), self._set_up)

    @property
    def _back(self) -> Action:
        return Action("leave", _("Back to the game"), self.refresh)

    def _rounds(self) -> list[Record]:
        return rounds_of(self.host, self.state, self.look.names)

    def _replay(self) -> None:
        rounds = self._rounds()
        # While the round goes on, its replay opens with no more on show than the table had.
        viewer = ONLOOKER if len(self.people) > 1 else self.look.seat
        study = Study(rounds, seen_from=None if self.state.is_over else viewer)
        replay = Replay(self.display, study, self._back, index=len(rounds) - 1)
        if self.now.shows_all_hands:  # for now only: its draft may be opened when they are hidden
            replay.see_as(None)

    def _set_up(self) -> None:
        learner, leave = self.keeper.learners_name if self.keeper else "", self.display.close_form
        form = SetupForm(self.start.rules, self.host.seats, learner, self._new_game, leave)
        self.display.open_form(form)

    def _new_game(self, rules: Rules, seats: Seats) -> None:
        match = self.host.new_match(rules, seats)
        self.display.close_form()
        if self.keeper:
            self.keeper.is_begun = True
        self.host.begin(match, seats)
