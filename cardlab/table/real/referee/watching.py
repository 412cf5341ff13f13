"""A replay for a display that keeps no files, such as a phone: it only steps back and forth."""

from functools import partial

from cardlab.course.annotated.commentary import Commentary
from cardlab.language import _
from cardlab.records.saved_games import Study
from cardlab.records.tree import Moment
from cardlab.table.activity import Activity
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Status
from cardlab.table.screen import Screen


class Watching(Activity):
    def __init__(self, display: Display, study: Study, leave: Action) -> None:
        self._display, self._leave = display, leave
        self._commentary = Commentary(study.rounds[0], is_compact=display.is_compact)
        self._moment = study.root(0)

    def screen(self) -> Screen:
        moment = self._moment
        words = self._commentary.words(moment)
        before, after = moment.parent, next(iter(moment.children), None)
        back = Action("back", _("Back"), partial(self._go, before), is_disabled=not before)
        on = Action("on", _("Next"), partial(self._go, after), is_main=True, is_disabled=not after)
        return Screen(
            self._commentary.beats(moment)[-1].scene,
            status=Status(words.text, heading=words.heading),
            actions=[back, on],
            tools=[self._leave],
        )

    def _go(self, moment: Moment | None) -> None:
        self._moment = moment or self._moment
        self._display.show(self)
