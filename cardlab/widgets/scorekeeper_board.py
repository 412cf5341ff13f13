"""The scorekeeper in a notebook."""

from ipywidgets import HTML, Widget

from cardlab.language import _
from cardlab.pages.notebooks import picture
from cardlab.pages.rendering import render
from cardlab.pages.screens import html_of
from cardlab.table.controls import Group, Part, Words
from cardlab.table.real.scores.scorekeeper import open_scorekeeper
from cardlab.table.screen import Screen
from cardlab.widgets.board import style_sheet
from cardlab.widgets.downloads import offer_to_print
from cardlab.widgets.maker import classes_of
from cardlab.widgets.table.widget import TableWidget

_CSS = style_sheet("../../pages/live/styles/scores", "scores")


class ScorekeeperBoard(TableWidget):
    def __init__(self) -> None:
        super().__init__(picture.no_tool())
        style = render("widgets/style", css=_CSS)
        self._own_style = self._maker.make(HTML, "cardlab-unseen", value=style)
        self._file = self._maker.make(HTML, "cardlab-to-print")
        self.start_for_each_learner(open_scorekeeper)

    def hold(self, *parts: Widget) -> None:
        super().hold(self._own_style, *parts, self._file)

    def show_controls(self, screen: Screen) -> None:
        super().show_controls(screen)
        self._file.value = ""
        for button in self._parts.widgets_for(_part("print", screen.form)):
            button.on_click(self._print_was_clicked)

    def _print_was_clicked(self, _button: Widget) -> None:
        """Where the browser script is, it takes the click and prints at once."""
        self._guard(self._offer_a_file)

    def _offer_a_file(self) -> None:
        from cardlab.pages.paper.sheet import sheet  # few ever get here

        if isinstance(paper := _part("paper", self.display.screen.form), Group):
            words = [each for each in paper.parts if isinstance(each, Words)]
            parts = [(classes_of(each), html_of(each.notes)) for each in words]
            page = sheet("kept_scores", _("Score sheet"), _CSS, parts=parts)
            self._file.value = offer_to_print("scores", page)


def _part(id: str, within: Part | None) -> Part | None:
    if within is None or within.id == id:
        return within
    inner = within.parts if isinstance(within, Group) else ()
    return next(filter(None, (_part(id, each) for each in inner)), None)
