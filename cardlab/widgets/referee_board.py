"""The referee in a notebook."""

from functools import partial

from ipywidgets import HTML, Widget

from cardlab.game import Rules
from cardlab.pages.notebooks import picture
from cardlab.pages.rendering import render
from cardlab.table.real.referee.referee import open_referee
from cardlab.widgets.board import style_sheet
from cardlab.widgets.table.widget import TableWidget

_CSS = style_sheet("referee", "../../pages/live/styles/referee")


class RefereeBoard(TableWidget):
    def __init__(self, rules: Rules | None) -> None:
        super().__init__(picture.no_tool())
        style = render("widgets/style", css=_CSS)
        self._own_style = self._maker.make(HTML, "cardlab-unseen", value=style)
        self.start_for_each_learner(partial(open_referee, rules=rules))

    def hold(self, *parts: Widget) -> None:
        super().hold(self._own_style, *parts)
