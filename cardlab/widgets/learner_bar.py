"""Who is learning at this computer, and the link that hands their progress in."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from ipywidgets import HTML, Box, Dropdown, Text, Widget

from cardlab.language import N_, _, say, say_count
from cardlab.learner.hand_in import HandIn
from cardlab.learner.learners import Learner, checked_name, hub_user
from cardlab.learner.roster import Roster
from cardlab.pages.course_map import alerts
from cardlab.pages.rendering import render
from cardlab.pages.screens import html_lines
from cardlab.storage.errors import cannot_write
from cardlab.storage.typed import folded
from cardlab.table.controls import Action
from cardlab.widgets.button_row import ButtonRow
from cardlab.widgets.downloads import Download
from cardlab.widgets.maker import CONFIRMATION, WidgetMaker


def yes_i_am(learner: Learner, name: str) -> str:
    done = learner.progress.peek()
    return say_count(
        "Yes, I am {name} ({count} exercise done)",
        "Yes, I am {name} ({count} exercises done)",
        done.solved(done.exercises),
        name=name,
    )


class LearnerBar:
    """Each button acts on the learner who was on show when it was clicked."""

    def __init__(self, maker: WidgetMaker, roster: Roster, on_change: Callable[[], None]) -> None:
        self._maker, self._roster, self._on_change = maker, roster, on_change
        self._learner: Learner | None = None
        self._step: Literal["", "renaming", "namesakes"] = ""
        self._typed = self._problem = ""
        self._removed: Learner | None = None  # the last one, for as long as Undo is on offer
        self._list: Any = maker.field(Dropdown, partial(self._do, self._choose), _("Learner"))
        self._name = maker.make(Text, "cardlab-field", description=_("Your name"))
        self._name.placeholder = _("only needed to hand in")
        self._save = self._button(_("Save my name"), self._save_name, "cardlab-submit")
        self._rename = self._button(_("Change my name"), self._ask_name)
        self._new = self._button(_("New learner"), roster.begin_afresh)
        self._cancel = self._button(_("Cancel"), lambda: None)
        self._remove = self._button(_("Remove this learner"), self._drop, CONFIRMATION)
        self._link, self._message = maker.make(HTML), maker.make(HTML, "cardlab-word")
        self._answers = ButtonRow[Action](maker, "cardlab-answers", lambda each: self._do(each.run))
        self.box = maker.make(Box, "cardlab-choices", "cardlab-learner")

    def show(self, learner: Learner) -> None:
        if learner != self._learner:
            self._learner, self._step, self._name.value = learner, "", ""
        done = learner.progress.peek()
        if name := hub_user() or done.name:
            work = HandIn.of(done, name)
            self._link.value = render("widgets/hand_in", download=Download(work.file, work.text))
        if hub_user():
            self.box.children = (self._link,)
            return
        labels = self._roster.labels()
        options = [(labels[each], each) for each in labels if each.is_listed or each == learner]
        self._maker.offer(self._list, options, learner)
        chooser = [self._list] if name or len(options) > 1 else []
        self.box.children = (
            *chooser,
            *self._controls(learner, name, bool(chooser)),
            *self._words(labels),
        )

    def _controls(self, learner: Learner, name: str, has_list: bool) -> list[Widget]:
        if self._step == "namesakes":
            return []
        if self._step == "renaming":
            return [self._name, self._save, self._cancel, self._remove]
        if name:
            return [self._link, self._rename, self._new]
        if learner.is_unused:
            return [self._name, self._save]
        return [self._name, self._save, self._new, *([self._remove] if has_list else [])]

    def _words(self, labels: dict[Learner, str]) -> list[Widget]:
        text, answers = "", []
        if self._step == "namesakes":
            text = say(
                N_("There is already a learner called {name}. Is that you?"), name=self._typed
            )
            other = say(N_("No, I am another {name}"), name=self._typed)
            answers = [
                self._choosing(yes_i_am(each, labels[each]), each) for each in self._namesakes()
            ]
            answers.append(Action("other", other, self._take_name, is_confirmation=True))
            answers.append(Action("cancel", _("Cancel"), lambda: None))
        elif (removed := self._removed) in labels and removed and removed.is_removed:
            text = say(N_("{name} was removed."), name=labels[removed])
            answers = [self._choosing(_("Undo"), removed)]
        self._message.value = alerts([self._problem]) + html_lines("question", text)
        self._answers.show(answers)
        return [self._message, self._answers.box]

    def _choosing(self, label: str, learner: Learner) -> Action:
        return Action("choose", label, partial(self._roster.choose, learner), is_confirmation=True)

    def _button(self, label: str, change: Callable[[], object], *classes: str) -> Any:
        def click() -> None:
            if button in self.box.children:  # or it is the rest of a double click
                self._do(change)

        button = self._maker.labelled(label, click, *classes)
        return button

    def _choose(self) -> None:
        self._roster.choose(self._list.value)

    def _ask_name(self) -> None:
        self._step, self._name.value = "renaming", self._shown.progress.peek().name

    def _save_name(self) -> None:
        self._typed = checked_name(self._name.value)
        is_new = folded(self._typed) != folded(self._shown.progress.peek().name)
        if is_new and self._namesakes():
            self._step = "namesakes"
        else:
            self._take_name()

    def _namesakes(self) -> list[Learner]:
        return [each for each in self._roster.called(self._typed) if each != self._shown]

    def _take_name(self) -> None:
        self._roster.rename(self._shown, self._typed)

    def _drop(self) -> None:
        self._roster.remove(self._shown)
        self._removed = self._shown

    @property
    def _shown(self) -> Learner:
        return self._learner or self._roster.current()

    def _do(self, change: Callable[[], object]) -> None:
        step, removed = self._step, self._removed
        self._step, self._removed, self._problem = "", None, ""
        try:
            change()
        except ValueError as error:
            self._problem = str(error)
        except OSError as error:
            self._problem = cannot_write(self._roster.folder, error)
        if self._problem:
            self._step, self._removed = step, removed
        self._on_change()
