"""The widget for the practice page: one table, between the choice of puzzles and mastery."""

from cardlab.pages.notebooks import picture
from cardlab.table.exercises.practice import Practice
from cardlab.table.review.habit_banner import HabitBanner
from cardlab.widgets.board import Board, style_sheet
from cardlab.widgets.table.widget import TableWidget


class PracticeBoard(Board):
    def __init__(self, practice: Practice) -> None:
        super().__init__("cardlab-board", style_sheet("board", "practice"), picture.no_puzzle())
        self.add_class("cardlab-practice")
        self.practice, self._table = practice, TableWidget()
        self._table.show_frame = lambda frame: self.hold(*frame[:-1], self._table, *frame[-1:])
        self._banner: HabitBanner | None = None
        self.open_for_each_learner(self._open)

    def close(self) -> None:
        self._close_banner()
        self._table.close()
        super().close()

    def _open(self) -> None:
        self._close_banner()
        self._table.reopen()
        self._banner = HabitBanner(self._table.display, self.practice.open)

    def _catch_up(self) -> None:
        if self._banner:
            self._banner.watch()

    def _close_banner(self) -> None:
        if self._banner:
            self._banner.close()
