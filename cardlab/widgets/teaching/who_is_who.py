"""What stands below a report on the teacher's page: its questions, and tools to correct it."""

from collections.abc import Callable
from html import escape
from pathlib import Path

from ipywidgets import HTML, Box

from cardlab.classroom.gathering import Gathered
from cardlab.classroom.people.deciding import WhoIsWho
from cardlab.classroom.people.page import about_the_list
from cardlab.language import _
from cardlab.pages.course_map import alerts
from cardlab.storage.errors import cannot_read
from cardlab.widgets.kit import Kit
from cardlab.widgets.teaching.corrections import Corrections
from cardlab.widgets.teaching.questions_list import Decision, QuestionsList


class WhoIsWhoPanel:
    """After each decision, `report_again` makes the report anew and shows it here."""

    def __init__(self, kit: Kit, folder: Callable[[], Path], report_again: Callable[[], None]):
        self._folder, self._report_again = folder, report_again
        self.questions = QuestionsList(kit, self._decide)
        self._corrections = Corrections(kit, self._decide)
        self._list, self._said = kit.make(HTML), kit.make(HTML, "cardlab-message")
        parts = (
            kit.heading(_("Who is who")),
            self.questions.box,
            self._list,
            self._corrections.box,
            self._said,
        )
        self.box = kit.make(Box, "cardlab-stack", children=parts)

    def begin_anew(self) -> None:
        self.questions.clear()
        self._said.value = ""

    def show(self, gathered: Gathered) -> None:
        self._list.value = "".join(f"<p>{escape(each)}</p>" for each in about_the_list(gathered))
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
            self._said.value = f"<p><b>{escape(done)}</b></p>"
            self._report_again()
