"""Who is learning at this computer, and the link that hands their progress in."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import HTML, Box, Dropdown, Text

from cardlab.language import N_, _, say
from cardlab.learner import learners, progress, roster
from cardlab.learner.hand_in import HandIn
from cardlab.publish.course_map import alerts
from cardlab.storage.errors import cannot_write
from cardlab.widgets.downloads import save_link
from cardlab.widgets.kit import Kit


class LearnerBar:
    def __init__(self, kit: Kit, on_change: Callable[[], None]) -> None:
        self._kit, self._on_change, self._is_renaming = kit, on_change, False
        choose = partial(self._do, lambda: learners.choose(self._list.value))
        self._list: Any = kit.field(Dropdown, choose, _("Learner"))
        self._name = kit.make(Text, "cardlab-field", description=_("Your name"))
        self._name.placeholder = _("only needed to hand in")
        save = partial(self._do, lambda: roster.give_name(self._name.value))
        self._save = kit.labelled(_("Save my name"), save, "cardlab-submit")
        self._rename = kit.labelled(_("Change my name"), self._ask_name)
        self._new = kit.labelled(_("New learner"), partial(self._do, roster.begin_afresh))
        self._link, self._message = kit.make(HTML), kit.make(HTML, "cardlab-word")
        self.box = kit.make(Box, "cardlab-choices", "cardlab-learner")

    def show(self) -> None:
        done = progress.load()
        name = learners.hub_user() or done.name
        if name:
            work = HandIn.of(done, name)
            self._link.value = save_link(work.file, work.text, _("Hand in my progress"))
        if learners.hub_user():
            self.box.children = (self._link,)
            return
        options = [
            (each or say(N_("Learner {number}"), number=number), folder)
            for number, (folder, each) in enumerate(roster.names().items(), 1)
        ]
        self._kit.offer(self._list, options, learners.current())
        asks_name = self._is_renaming or not name
        self.box.children = (
            *[self._list] * (len(options) > 1 or not asks_name),
            *((self._name, self._save) if asks_name else (self._link, self._rename)),
            *[self._new] * bool(name or done.is_begun),
            self._message,
        )

    def _ask_name(self) -> None:
        self._is_renaming, self._name.value = True, progress.load().name
        self.show()

    def _do(self, change: Callable[[], None]) -> None:
        try:
            change()
        except ValueError as error:
            self._message.value = alerts([str(error)])
        except OSError as error:
            self._message.value = alerts([cannot_write(error.filename, error)])
        else:
            self._is_renaming, self._name.value, self._message.value = False, "", ""
        self._on_change()
