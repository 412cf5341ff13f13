"""The table as a game that is played for its own sake, and can be replayed and saved."""

from cardlab.game import ONLOOKER
from cardlab.language import _
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.table.screen import Action
from cardlab.widgets.kept_round import KeptRound
from cardlab.widgets.review import review_action
from cardlab.widgets.study.replay import Replay


class GameController(KeptRound):
    def actions(self) -> list[Action]:
        actions = super().actions()
        if self.state.is_over:
            back, people = Action(_("Back to the game"), self.refresh), self.seats.people
            actions.insert(1, review_action(self.table, lambda: self._records()[-1], people, back))
        return actions

    def tools(self) -> list[Action]:
        return [*super().tools(), Action(_("Replay and save"), self._replay)]

    def _records(self) -> list[Record]:
        return self.records(self.state)

    def _replay(self) -> None:
        records = self._records()
        # While the round goes on, its replay opens with no more on show than the table had.
        viewer = ONLOOKER if len(self.seats.people) > 1 else self.look.seat
        study = Study(records, seen_from=None if self.state.is_over else viewer)
        replay = Replay(
            self.table, study, Action(_("Back to the game"), self.refresh), index=len(records) - 1
        )
        if self._all_shown:  # for now only: its draft may be opened when they are hidden again
            replay.see_as(None)
