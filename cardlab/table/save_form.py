"""The form that writes a replay to a file."""

from collections.abc import Callable
from dataclasses import replace

from cardlab.course.annotated.renaming import Renaming
from cardlab.game import Names
from cardlab.language import N_, _, current, language_name, say
from cardlab.learner.finished import FOLDER as FINISHED
from cardlab.records import saved_games
from cardlab.records.grammar.translation import languages
from cardlab.records.lines import Line
from cardlab.records.names import check_names, shown_names, split_names, write_name
from cardlab.records.record import Note
from cardlab.records.saved_games import Study
from cardlab.records.summary import title_of
from cardlab.records.tree import Moment
from cardlab.storage.typed import tidy
from cardlab.table.controls import Action, Group, Input, choice, group, heading
from cardlab.table.forms import advice, foot
from cardlab.table.notes import Status


def usual_prompt(moment: Moment, names: Names) -> str:
    """Return how cardlab words a question, which must follow a change of names."""
    if (name := names[moment.state.mover]) == _("You"):
        return _("What should you play?")
    return say(N_("What should {name} play?"), name=name)


class SaveForm:
    def __init__(
        self, study: Study, done: Callable[[Status], None], leave: Callable[[], None]
    ) -> None:
        self._study, self._done, self._leave, first = study, done, leave, study.rounds[0]
        self._players, self._usual_title = len(first.start.hands), title_of(first)
        names = ", ".join(map(write_name, shown_names(first.names, self._players)))
        self._names = self._usual_names = names
        self._file_name = self._suggested = ""
        self._type_title(first.title)
        # The comments in a typed file may name its players.
        self._may_rename = not first.id and (not study.path or study.path.parent.name == FINISHED)
        own = current() if current() in languages() else "en"
        self._language = study.language or own
        self._languages = [*dict.fromkeys([self._language, own, "en"])]
        self._status = Status()

    def parts(self) -> Group:
        title = Input("title", _("Title"), "text", self._title, self._type_title)
        names = Input("names", _("Players, with commas"), "text", self._names, self._type_names)
        save = Action("save-game", _("Save"), self._save, is_main=True)
        section = group(
            "saving-game",
            heading("heading", _("Save the game")),
            replace(title, placeholder=self._usual_title),
            names if self._may_rename else None,
            Input("file-name", _("File name"), "text", self._file_name, self._type_file_name),
            self._choice_of_language(),
            advice(say(N_("New files go to {folder}"), folder=saved_games.folder())),
            foot(self._status, save, Action("cancel-saving", _("Cancel"), self._leave)),
            styles=["section", "save"],
        )
        return group("save-form", section, styles=["form"])

    def _choice_of_language(self) -> Input | None:
        """Someone who reads English, and has an English file, has nothing to choose."""
        if len(self._languages) == 1:
            return None
        options = [(language_name(each), each) for each in self._languages]
        label = _("Language of the file")
        return choice("file-language", label, options, self._language, self._choose_language)

    def _choose_language(self, language: str) -> None:
        self._language = language

    def _type_title(self, title: str) -> None:
        self._title = title
        if self._file_name == self._suggested:
            self._file_name = self._suggested = self._study.free_name(title or self._usual_title)

    def _type_names(self, names: str) -> None:
        self._names = names

    def _type_file_name(self, name: str) -> None:
        self._file_name = name

    def _rename(self, names: Names) -> None:
        """Rename in all rounds or in none. A question that cardlab worded follows suit."""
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
                note = renaming.of(moment.note)
                questions = (
                    replace(each, ask=Line("ask", usual_prompt(moment, names)))
                    if each.ask.text == usual_prompt(moment, old)
                    else each
                    for each in note.questions
                )
                notes[moment] = replace(note, questions=tuple(questions))
        study.rename(rounds, names, notes)

    def _save(self) -> None:
        study = self._study
        try:
            if self._names != self._usual_names:
                names = check_names(split_names(tidy(self._names)), self._players)
                self._rename(names)
                self._usual_names = self._names  # even if the file's name is then refused
            study.change_header(0, title=tidy(self._title))
            path = study.save(self._file_name, self._language)
        except ValueError as error:
            self._status = Status(str(error), "wrong")
            return
        is_listed = path.parent == saved_games.folder()
        text = _("Open it again from the page “Your own games”.") if is_listed else ""
        self._done(Status(text, "right", _("Saved"), str(path)))
