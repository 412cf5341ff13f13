"""Two tables with the same cards and different rules. Each click goes to both."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardlab.course import score_sheet
from cardlab.course.exercises.comparison import Comparison
from cardlab.draw.scene import Look, Spot
from cardlab.game import Move, State, View
from cardlab.language import _
from cardlab.table.choosers import Chooser
from cardlab.table.controller import Controller, Situation
from cardlab.table.controls import Action, Words, group
from cardlab.table.display import Display
from cardlab.table.notes import Line
from cardlab.table.onward import next_task
from cardlab.table.screen import Screen


class SideBySide:
    """The task stands in the frame of the first display."""

    def __init__(self, comparison: Comparison, displays: Sequence[Display]) -> None:
        self._comparison, self._first = comparison, displays[0]
        self._sides = [
            _Side(display, comparison, index, self._click, self._play)
            for index, display in enumerate(displays)
        ]
        self._first.dress = self._framed

    def restart(self) -> None:
        self._task = self._comparison.prompt
        for side in self._sides:
            side.restart()

    def _framed(self, screen: Screen) -> Screen:
        task = Words("task", (Line(self._task, "bare"),), ("task",))
        again = Action("restart", _("Start again"), self.restart)
        onward = None if self._task == self._comparison.prompt else next_task(self._first)
        return replace(screen, frame=[group("choices", task, again, onward)])

    def _click(self, spot: Spot) -> None:
        for side in self._sides:
            side.follow_click(spot)

    def _play(self, move: Move) -> None:
        other = _("That was another move. Click “Start again” to see the difference.")
        self._task = self._comparison.lesson if self._comparison.is_its_move(move) else other
        for side in self._sides:
            side.follow_move(move)


class _Side(Controller):
    def __init__(
        self,
        display: Display,
        comparison: Comparison,
        index: int,
        click_both: Callable[[Spot], None],
        play_both: Callable[[Move], None],
    ) -> None:
        look = Look(comparison.names, comparison.seat)
        super().__init__(display, Situation(comparison.starts[index], look))
        self._title = comparison.titles[index]
        self._click_both, self._play_both = click_both, play_both

    def prompt(self) -> str:
        return self._title

    def view(self, state: State) -> View:
        return state.view()

    def conclude(self) -> None:
        if self.state is self.start:
            super().conclude()

    def tools(self) -> list[Action]:
        return []

    def sheet(self) -> score_sheet.ScoreSheet | None:
        return score_sheet.of_round(self.state, self.look.names) if self.state.is_over else None

    def click(self, spot: Spot) -> None:
        self._click_both(spot)

    def play(self, move: Move) -> bool:
        self._play_both(move)
        return self.state is not self.start

    def follow_click(self, spot: Spot) -> None:
        if self.now.chooser.zones:  # or the click on the other table has played here too
            super().click(spot)

    def follow_move(self, move: Move) -> None:
        if not super().play(move):
            self.now.chooser = Chooser()  # the two tables have parted, so neither goes on
            self.now.status = replace(self.now.status, details="")
            self.refresh()
