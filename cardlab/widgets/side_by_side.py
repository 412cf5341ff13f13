"""Two tables with the same cards and different rules. Each click goes to both."""

from dataclasses import replace

from ipywidgets import HTML, Box

from cardlab.course import score_sheet
from cardlab.course.exercises.comparison import Comparison
from cardlab.draw.scene import Look, Spot
from cardlab.game import Move, State, View
from cardlab.language import _
from cardlab.pages.notebooks.picture import still
from cardlab.table.choosers import Chooser
from cardlab.table.controller import Controller
from cardlab.table.screen import Action
from cardlab.widgets.board import Board, style_sheet
from cardlab.widgets.panel import text_to_html
from cardlab.widgets.table import Table


class SideBySide(Board):
    def __init__(self, comparison: Comparison) -> None:
        super().__init__("cardlab-board", style_sheet("board.css"), still(comparison))
        self.comparison = comparison
        self._words = self._kit.make(HTML, "cardlab-task")
        self.sides = [_Side(self, index) for index in range(len(comparison.starts))]
        again = self._kit.labelled(_("Start again"), self.restart)
        top = self._kit.make(Box, "cardlab-choices", children=[self._words, again])
        tables = [side.table for side in self.sides]
        self.hold(top, self._kit.make(Box, "cardlab-pair", children=tables))
        self.open_for_each_learner(self._open)

    def _open(self) -> None:
        for side in self.sides:
            side.table.reopen()
        self.restart()

    def restart(self) -> None:
        self._words.value = text_to_html(self.comparison.prompt)
        for side in self.sides:
            side.restart()

    def choose(self, spot: Spot) -> None:
        for side in self.sides:
            side.choose(spot)

    def play(self, move: Move) -> None:
        for side in self.sides:
            side.follow(move)
        comparison = self.comparison
        is_the_one = comparison.is_its_move(move)
        other = _("That was another move. Click “Start again” to see the difference.")
        self._words.value = text_to_html(comparison.lesson if is_the_one else other)

    def close(self) -> None:
        for side in self.sides:
            side.table.close()
        super().close()


class _Side(Controller):
    table: Table

    def __init__(self, pair: SideBySide, index: int) -> None:
        comparison = pair.comparison
        self._pair, self._title = pair, comparison.titles[index]
        look = Look(comparison.names, comparison.seat)
        super().__init__(Table(), comparison.starts[index], look)

    def prompt(self) -> str:
        return self._title

    def view(self, state: State) -> View:
        return state.view()

    def answered(self, state: State) -> State:
        return state

    def conclude(self) -> None:
        if self.state is self.start:
            super().conclude()

    def tools(self) -> list[Action]:
        return []

    def sheet(self) -> str:
        return score_sheet.of_round(self.state, self.look.names) if self.state.is_over else ""

    def on_spot(self, spot: Spot) -> None:
        self._pair.choose(spot)

    def choose(self, spot: Spot) -> None:
        if self.chooser.zones:  # in Hearts, the other table's click has played here too
            super().on_spot(spot)

    def follow(self, move: Move) -> None:
        if not super().play(move):
            self.chooser = Chooser()  # the two tables have parted, so neither goes on
            self.status = replace(self.status, details="")
            self.refresh()

    def play(self, move: Move) -> bool:
        self._pair.play(move)
        return self.state is not self.start
