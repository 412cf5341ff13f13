"""The scorekeeper in a notebook."""

from ipywidgets import HTML, Widget

from cardlab.pages.notebooks import picture
from cardlab.pages.rendering import render
from cardlab.table.real.scores.scorekeeper import open_scorekeeper
from cardlab.widgets.board import style_sheet
from cardlab.widgets.table.widget import TableWidget

_CSS = style_sheet("../../pages/live/styles/scores", "scores")


class ScorekeeperBoard(TableWidget):
    def __init__(self) -> None:
        super().__init__(picture.no_tool())
        style = render("widgets/style", css=_CSS)
        self._own_style = self._maker.make(HTML, "cardlab-unseen", value=style)
        self.start_for_each_learner(open_scorekeeper)

    def hold(self, *parts: Widget) -> None:
        super().hold(self._own_style, *parts)
