"""The widget for a comparison: two tables beside each other, under one task."""

from ipywidgets import Box

from cardlab.course.exercises.comparison import Comparison
from cardlab.pages.notebooks.picture import still
from cardlab.table.exercises.side_by_side import SideBySide
from cardlab.widgets.board import Board, style_sheet
from cardlab.widgets.table.widget import TableWidget


class ComparisonBoard(Board):
    def __init__(self, comparison: Comparison) -> None:
        super().__init__("cardlab-board", style_sheet("board"), still(comparison))
        self._comparison = comparison
        self.tables = [TableWidget() for _start in comparison.starts]
        pair = self._maker.make(Box, "cardlab-pair", children=self.tables)
        self.tables[0].show_frame = lambda frame: self.hold(*frame, pair)
        self.open_for_each_learner(self._open)

    def close(self) -> None:
        for table in self.tables:
            table.close()
        super().close()

    def _open(self) -> None:
        for table in self.tables:
            table.reopen()
        SideBySide(self._comparison, [table.display for table in self.tables]).restart()
