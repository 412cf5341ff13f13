"""The part of the teacher's page that takes hand-ins and a class list, and makes the report."""

import os
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from ipywidgets import Box, Text

from cardlab.cards import quoted
from cardlab.classroom.hub import CLASS
from cardlab.classroom.people.deciding import WhoIsWho
from cardlab.classroom.people.decisions import DecisionsFile
from cardlab.classroom.report import make_report
from cardlab.classroom.uploads import MOST_BYTES, USUAL_FOLDER, Upload, class_folder
from cardlab.language import N_, _, say
from cardlab.pages.course_map import alerts
from cardlab.pages.screens import html_lines
from cardlab.storage.errors import cannot_write
from cardlab.storage.folders import home, hyphenated
from cardlab.storage.works import Work
from cardlab.widgets.file_chooser import Batch, FileChooser
from cardlab.widgets.maker import WidgetMaker
from cardlab.widgets.teaching.names_box import NamesBox
from cardlab.widgets.teaching.tray import Tray
from cardlab.widgets.teaching.who_is_who import WhoIsWhoPanel

MOST_NOTES = 5  # on the teacher's page; the report has all


class Reporting:
    def __init__(self, maker: WidgetMaker) -> None:
        self._maker, hub_class = maker, os.environ.get(CLASS)
        if hub_class:
            advice = _("The report reads the progress of every learner here.")
        else:
            advice = _(
                "Add the files that your learners handed in, or a ZIP of them. "
                "Use another folder for each class."
            )
        self.tray = tray = Tray(maker, _("Who needs help"), advice)
        self._field = maker.field(Text, self._leave, _("Folder"), value=hub_class or USUAL_FOLDER)
        self._upload = Upload(self.folder())
        self._unused_list = "", b""
        class_list = tray.button(_("Class list…"), self._open_or_close_list)
        make = tray.button(_("Make the report"), self._report, "cardlab-main", "cardlab-submit")
        if hub_class:
            tray.row(self._field, class_list, make)
        else:
            chooser = FileChooser(
                maker,
                _("Add files…"),
                MOST_BYTES,
                lambda batch: tray.run(partial(self._take, batch)),
            )
            tray.row(self._field, *chooser.buttons, class_list, make, *chooser.parts)

    # Most visits to the page need none of these, so they are made when they are first shown.
    @cached_property
    def _names(self) -> NamesBox:
        return NamesBox(self._maker, _("Class list: type it, or paste it from a spreadsheet"))

    @cached_property
    def _list_form(self) -> Any:
        save = self.tray.button(_("Save the list"), self._report)
        buttons = self._maker.make(Box, "cardlab-choices", children=[save])
        return self._maker.make(Box, "cardlab-stack", children=[self._names.box, buttons])

    @cached_property
    def _list_offer(self) -> Any:
        use = self.tray.button("", self._use_list)
        return self._maker.make(Box, "cardlab-choices", children=[use])

    @cached_property
    def _panel(self) -> WhoIsWhoPanel:
        return WhoIsWhoPanel(self._maker, self.folder, partial(self.tray.renew, self._made))

    def folder(self) -> Path:
        return class_folder(self._field.value)

    def _leave(self) -> None:
        """What is on show is about the class of the folder that was named before."""
        self.tray.around_result([], [])

    def _take(self, batch: Batch) -> None:
        if self.folder().is_file():
            raise ValueError(say(N_("{path} is a file. Name a folder."), path=self.folder()))
        if batch.is_first:
            self._upload = Upload(self.folder())
        self.tray.around_result(self.tray.above, [])
        for each in batch.files:
            self._upload.take(each.name, each.size, each.data)
        self.tray.remark = html_lines("paragraph", self._upload.summary) + alerts(
            self._upload.problems
        )

    def _open_or_close_list(self) -> None:
        if self.tray.above:
            self.tray.around_result([], [])
        else:
            self._names.fill(DecisionsFile(self.folder()).read().class_list)
            self.tray.around_result([self._list_form], [])

    def _use_list(self) -> None:
        """The teacher sees what was read before saving it."""
        self._names.load(*self._unused_list)
        self.tray.around_result([self._list_form], [])

    def _save_list(self) -> None:
        names, folder = self._names.names(), self.folder()
        if not os.path.lexists(folder):
            if not names:
                return
            try:
                folder.mkdir(parents=True)
            except OSError as error:
                raise ValueError(cannot_write(folder, error)) from None
        WhoIsWho(folder).set_class_list(names)

    def _report(self) -> Work:
        """A class list that is open is saved first, whichever of the two buttons was clicked."""
        if self.tray.above:
            self._save_list()
        self.tray.around_result([], [])
        if not os.path.lexists(self.folder()) and self.folder() == home() / USUAL_FOLDER:
            raise ValueError(_("There is no hand-in in this folder yet."))
        self._panel.begin_anew()
        return self._made()

    def _made(self) -> Work:
        made = make_report(folder := self.folder())
        notes = made.notes[:MOST_NOTES] + (["…"] if made.notes[MOST_NOTES:] else [])
        self.tray.remark = html_lines("paragraph", f"{made.summary}.") + alerts(notes)
        self._panel.show(made.gathered)
        below = [self._panel.box]
        if lists := made.gathered.unused_lists:
            self._unused_list = next(iter(lists.items()))
            label = say(N_("Use {file} as the class list"), file=quoted(self._unused_list[0]))
            self._list_offer.children[0].description = label
            below.insert(0, self._list_offer)
        self.tray.around_result([], below)
        return made.as_work(hyphenated(f"report {folder.name[:60]}"))
