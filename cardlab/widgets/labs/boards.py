"""Under a check come the buttons for help, and under an entered bot the link that hands it in."""

from collections.abc import Sequence
from typing import Protocol

from ipywidgets import HTML
from markupsafe import Markup

from cardlab.language import _
from cardlab.learner.learners import hub_user
from cardlab.learner.progress_format import Progress
from cardlab.pages.course_map import alerts
from cardlab.pages.screens import html_lines
from cardlab.table.controls import Action
from cardlab.widgets.board import Board, style_sheet
from cardlab.widgets.button_row import ButtonRow
from cardlab.widgets.progress_boards import ProgressBoard


class Help(Protocol):
    @property
    def html(self) -> Markup: ...

    @property
    def actions(self) -> Sequence[Action]: ...


class HelpBoard(Board):
    def __init__(self, steps: Help) -> None:
        super().__init__("cardlab-board", style_sheet("board", "lab"), {"text/plain": ""})
        self._steps = steps
        self._html = self._maker.make(HTML, "cardlab-lab-help")
        self._buttons = ButtonRow[Action](self._maker, "cardlab-answers", self._press)
        self.hold(self._html, self._buttons.box)
        self._look()

    def _press(self, action: Action) -> None:
        if action.id in (each.id for each in self._steps.actions):  # the learner may have changed
            action.run()
        self._look()

    def _look(self) -> None:
        self._html.value = self._steps.html
        self._buttons.show(self._steps.actions)


class HandInBoard(ProgressBoard):
    def __init__(self) -> None:
        super().__init__("cardlab-lab-help", {"text/plain": ""}, style_sheet("lab"))
        self.hold(self._html, self._bar.box)
        self.open_for_each_learner(self._look)

    def _render(self, done: Progress) -> Markup:
        if hub_user():
            advice = _("Your teacher can read your progress here, so you need send nothing.")
        elif done.name:
            advice = _("Hand in your progress, and send that file to your teacher.")
        else:
            advice = _("Save your name, and then hand in your progress.")
        return html_lines("paragraph", advice) + alerts([done.problem])
