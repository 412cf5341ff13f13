"""The table as a game that is played for its own sake, and can be replayed and saved."""

from cardlab.course.controllers.screen import Action
from cardlab.game import ONLOOKER, State
from cardlab.language import _
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.widgets.round_controller import RoundController
from cardlab.widgets.study.replay import Replay


class GameController(RoundController):
    def tools(self) -> list[Action]:
        return [*super().tools(), Action(_("Replay and save"), self._replay)]

    def earlier_rounds(self) -> tuple[State, ...]:
        return ()

    def _replay(self) -> None:
        spans = [(end.since()[0], end) for end in self.earlier_rounds()]
        records = [
            Record(
                start,
                [state.move for state in end.since(start) if state.move],
                round=number,
                names=self.look.names,
                seat=self.seats.people[0],
                hidden=True,
            )
            for number, (start, end) in enumerate([*spans, (self.start, self.state)], 1)
        ]
        # While the round goes on, its replay opens with no more on show than the table had.
        viewer = ONLOOKER if len(self.seats.people) > 1 else self.look.seat
        Replay(
            self.table,
            Study(records),
            Action(_("Back to the game"), self.refresh),
            index=len(records) - 1,
            viewer=None if self.state.is_over or self._all_shown else viewer,
        )
