"""The tools with which a teacher renames, joins and splits learners, and removes files."""

from collections.abc import Callable

from ipywidgets import Box, Dropdown, Text, Widget

from cardlab.classroom.people.deciding import WhoIsWho
from cardlab.classroom.people.gathering import Gathered
from cardlab.classroom.people.identities import Person
from cardlab.classroom.people.questions import about
from cardlab.language import _
from cardlab.widgets.maker import WidgetMaker
from cardlab.widgets.teaching.questions_list import Decide


class Corrections:
    def __init__(self, maker: WidgetMaker, decide: Decide) -> None:
        self._maker, self._gathered = maker, Gathered()
        self._learner = maker.field(Dropdown, self._follow_learner, _("Learner"))
        self._name = maker.field(Text, lambda: None, _("New name"))
        self._other = maker.field(Dropdown, lambda: None, _("Is the same as"))
        self._file = maker.field(Dropdown, lambda: None, _("File"))
        self._removed = maker.field(Dropdown, lambda: None, _("Removed"))

        def button(label: str, method: Callable[..., str], *fields: Widget) -> Widget:
            def decision(who: WhoIsWho) -> str:
                for field in fields:
                    if not field.value:
                        raise ValueError(
                            _("Fill in “{field}” first.").format(field=field.description)
                        )
                return method(who, *(field.value for field in fields))

            return maker.labelled(label, lambda: decide(decision))

        def row(*parts: Widget) -> Widget:
            return maker.make(Box, "cardlab-choices", children=parts)

        learner, file = self._learner, self._file
        self._split = button(_("Undo the join"), WhoIsWho.split, learner)
        self._by_name = button(_("Split by name"), WhoIsWho.split_by_name, learner)
        self._split_file = button(_("Another learner's"), WhoIsWho.split_file, file)
        rename = button(_("Rename"), WhoIsWho.rename, learner, self._name)
        rename.add_class("cardlab-submit")
        self._rows = [
            row(learner, self._split, self._by_name),
            row(self._name, rename),
            row(self._other, button(_("Join"), WhoIsWho.join, learner, self._other)),
            row(file, button(_("Remove the file"), WhoIsWho.remove, file), self._split_file),
        ]
        back = button(_("Bring it back"), WhoIsWho.bring_back, self._removed)
        self._removed_row = row(self._removed, back)
        self.box = maker.make(Box, "cardlab-stack", "cardlab-corrections")

    def show(self, gathered: Gathered) -> None:
        """The same learner stays chosen, under whatever label."""
        keys = {*person.keys} if (person := self._person()) else set()
        self._gathered = gathered
        chosen = next((each.label for each in gathered.people if keys & {*each.keys}), "")
        self._offer(self._learner, self._options(gathered.people), chosen)
        self._offer(self._removed, [(each, each) for each in gathered.removed], "")
        self.box.children = [*self._rows, self._removed_row] if gathered.removed else self._rows
        self._follow_learner()

    def _follow_learner(self) -> None:
        """With nobody chosen, the files are those of the whole class."""
        person, people = self._person(), self._gathered.people
        self._offer(self._other, self._options([each for each in people if each is not person]), "")
        files = [
            (f"{file.work.name or each.label}: {about([file])}", file.shown)
            for each in ([person] if person else people)
            for file in each.files
        ]
        counted = {shown for _about, shown in files}
        odd = (
            [] if person else [file for file, _note in self._gathered.notes if file not in counted]
        )
        only = files[0][1] if person and len(files) == 1 else ""
        self._offer(self._file, [*files, *((each, each) for each in odd)], only)
        self._name.value = person.name if person else ""
        self._split.disabled = not (person and len(person.keys) > 1)
        self._by_name.disabled = not (person and person.mixed_sources)
        self._split_file.disabled = bool(only)

    def _person(self) -> Person | None:
        return next((x for x in self._gathered.people if x.label == self._learner.value), None)

    def _options(self, people: list[Person]) -> list[tuple[str, str]]:
        def remark(person: Person) -> str:
            if not person.sources:
                return " – " + _("Nothing handed in")
            is_unlisted = self._gathered.class_list and not person.place
            return " – " + _("Not found on the list") if is_unlisted else ""

        return [(each.label + remark(each), each.label) for each in people]

    def _offer(self, field: Widget, options: list[tuple[str, str]], value: str) -> None:
        self._maker.offer(field, [(_("Choose…"), ""), *options], value)
