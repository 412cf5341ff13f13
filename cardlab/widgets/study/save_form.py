"""The form that writes a replay to a file."""

from collections.abc import Callable
from dataclasses import replace

from ipywidgets import HTML, Box, Text

from cardlab.course.annotated.renaming import Renaming
from cardlab.game import Names
from cardlab.language import N_, _, say
from cardlab.learner.finished import FOLDER as FINISHED
from cardlab.records import saved_games
from cardlab.records.lines import Line
from cardlab.records.names import check_names, shown_names, split_names, write_name
from cardlab.records.record import Note
from cardlab.records.saved_games import Study
from cardlab.records.summary import title_of
from cardlab.records.tree import Moment
from cardlab.storage.typed import tidy
from cardlab.table.screen import Action, Status
from cardlab.widgets.kit import Kit
from cardlab.widgets.panel import Foot, text_to_html
from cardlab.widgets.study.question_form import usual_prompt


class SaveForm:
    def __init__(
        self, kit: Kit, study: Study, done: Callable[[Status], None], leave: Callable[[], None]
    ) -> None:
        self._study, self._done, first = study, done, study.rounds[0]
        self._players = len(first.start.hands)
        self._title = kit.field(Text, self._suggest_name, _("Title"), value=first.title)
        self._title.placeholder = title_of(first)
        names = ", ".join(map(write_name, shown_names(first.names, self._players)))
        self._names = kit.field(Text, lambda: None, _("Players, with commas"), value=names)
        self._name = kit.field(Text, lambda: None, _("File name"))
        self._usual_names, self._suggested = names, ""
        self._suggest_name()
        # The comments in a typed file may name its players.
        self._may_rename = not first.id and (not study.path or study.path.parent.name == FINISHED)
        place = say(N_("New files go to {folder}"), folder=saved_games.folder())
        advice = kit.make(HTML, "cardlab-advice", value=text_to_html(place))
        self._foot = Foot(kit, [Action(_("Save"), self._save, True), Action(_("Cancel"), leave)])
        fields = self._title, *[self._names] * self._may_rename, self._name, advice, self._foot.box
        section = kit.make(
            Box,
            "cardlab-section",
            "cardlab-save",
            children=[kit.heading(_("Save the game")), *fields],
        )
        self.box = kit.make(Box, "cardlab-form", children=[section])

    def _suggest_name(self) -> None:
        if self._name.value == self._suggested:
            title = self._title.value or self._title.placeholder
            self._name.value = self._suggested = self._study.free_name(title)

    def _rename(self, names: Names) -> None:
        """All or nothing. A question that cardlab worded takes the new name too."""
        study, table = self._study, ([*self._study.rounds[0].names], self._players)
        notes: dict[Moment, Note] = {}
        rounds = [
            index
            for index, record in enumerate(study.rounds)
            if ([*record.names], len(record.start.hands)) == table
        ]
        for index in rounds:
            record = study.rounds[index]
            old = shown_names(record.names, self._players)
            renaming = Renaming(record.start, record.names, names)
            for moment in study.root(index).walk():
                note, new = renaming.of(moment.note), Line("ask", usual_prompt(moment, names))
                questions = (
                    replace(each, ask=new) if each.ask.text == usual_prompt(moment, old) else each
                    for each in note.questions
                )
                notes[moment] = replace(note, questions=tuple(questions))
        study.rename(rounds, names, notes)

    def _save(self) -> None:
        study = self._study
        try:
            if self._names.value != self._usual_names:
                names = check_names(split_names(tidy(self._names.value)), self._players)
                self._rename(names)
                self._usual_names = self._names.value  # even if the file's name is then refused
            study.change_header(0, title=tidy(self._title.value))
            path = study.save(self._name.value)
        except ValueError as error:
            self._foot.tell(Status(str(error), "wrong"))
            return
        text = _("Open it again from the page “Your own games”.")
        self._done(
            Status(text * (path.parent == saved_games.folder()), "right", _("Saved"), str(path))
        )
