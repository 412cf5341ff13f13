"""The words and buttons beside the felt."""

from collections.abc import Callable, Sequence

from ipywidgets import HTML, Box, Widget
from markupsafe import escape

from cardlab.pages.screens import coloured, html_of
from cardlab.table.controls import Button
from cardlab.table.notes import Status
from cardlab.table.screen import Screen
from cardlab.widgets.button_row import ButtonRow
from cardlab.widgets.maker import WidgetMaker, set_classes


class Panel:
    def __init__(
        self, maker: WidgetMaker, corner: Widget, press: Callable[[Button], object]
    ) -> None:
        self._corner = corner
        self._prompt = maker.make(HTML, "cardlab-prompt")
        self._status = maker.make(HTML, "cardlab-status")
        self._note = maker.make(HTML, "cardlab-note")
        self._actions = ButtonRow(maker, "cardlab-actions", press)
        self._tools = ButtonRow(maker, "cardlab-tools", press)
        self.box = maker.make(Box, "cardlab-panel")

    def hold(self, aside: Sequence[Widget]) -> None:
        words = self._prompt, self._status, self._actions.box
        self.box.children = (*words, *aside, self._note, self._tools.box, self._corner)

    def show(self, screen: Screen) -> None:
        self._prompt.value = coloured(escape(screen.prompt))
        self.tell(screen.status)
        self._note.value = coloured(html_of(screen.notes))
        self._actions.show(screen.actions)
        self._tools.show(screen.tools)

    def show_waiting(self) -> None:
        self._actions.show([])

    def tell(self, status: Status) -> None:
        with self._status.hold_sync():
            self._status.value = coloured(html_of([status]))
            set_classes(self._status, "cardlab-status", f"cardlab-{status.tone}")
