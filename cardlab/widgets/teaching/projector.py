"""A walkthrough that fills the screen. The browser script gives it the presenter's keys."""

from collections.abc import Callable, Sequence

from ipywidgets import Widget

from cardlab.course.slides import Step
from cardlab.draw.scene import COMPACT
from cardlab.table.slides.walkthrough import Walkthrough
from cardlab.widgets.board import Board, style_sheet
from cardlab.widgets.table.widget import TableWidget

_CSS = style_sheet("projector") + f".cardlab-walk{{--ratio:{COMPACT[0] / COMPACT[1]:.4f}}}"


class Projector(Board):
    def __init__(self, steps: list[Step], leave: Callable[[], None]) -> None:
        super().__init__("cardlab-walk", _CSS, None)
        self._table = TableWidget(is_compact=True)
        self._table.show_frame = self._show_frame
        Walkthrough(self._table.display, steps, leave)

    def close(self) -> None:
        self._table.close()
        super().close()

    def _show_frame(self, frame: Sequence[Widget]) -> None:
        slide, *steering = frame
        (self._table.add_class if slide.value else self._table.remove_class)("cardlab-away")
        self.hold(slide, self._table, *steering)
