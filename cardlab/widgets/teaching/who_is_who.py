"""What stands below a report on the teacher's page: its questions, and tools to correct it."""

from collections.abc import Callable
from pathlib import Path

from ipywidgets import HTML, Box

from cardlab.classroom.people.deciding import WhoIsWho
from cardlab.classroom.people.gathering import Gathered
from cardlab.classroom.people.page import about_the_list
from cardlab.language import _
from cardlab.pages.course_map import alerts
from cardlab.pages.rendering import render
from cardlab.pages.screens import html_lines
from cardlab.storage.errors import cannot_read
from cardlab.widgets.maker import WidgetMaker
from cardlab.widgets.teaching.corrections import Corrections
from cardlab.widgets.teaching.questions_list import Decision, QuestionsList


class WhoIsWhoPanel:
    """After each decision, `report_again` makes the report anew and shows it here."""

    def __init__(
        self, maker: WidgetMaker, folder: Callable[[], Path], report_again: Callable[[], None]
    ):
        self._folder, self._report_again = folder, report_again
        self.questions = QuestionsList(maker, self._decide)
        self._corrections = Corrections(maker, self._decide)
        self._list, self._said = maker.make(HTML), maker.make(HTML, "cardlab-message")
        parts = (
            maker.make(HTML, value=html_lines("heading", _("Who is who"))),
            self.questions.box,
            self._list,
            self._corrections.box,
            self._said,
        )
        self.box = maker.make(Box, "cardlab-stack", children=parts)

    def begin_anew(self) -> None:
        self.questions.clear()
        self._said.value = ""

    def show(self, gathered: Gathered) -> None:
        self._list.value = html_lines("paragraph", *about_the_list(gathered))
        self.questions.show(gathered.questions)
        self._corrections.show(gathered)

    def _decide(self, decision: Decision) -> None:
        try:
            done = decision(WhoIsWho(self._folder()))
        except ValueError as error:
            self._said.value = alerts([str(error)])
        except OSError as error:
            self._said.value = alerts([cannot_read(error.filename, error)])
        else:
            self._said.value = render("widgets/decided", text=done)
            self._report_again()
