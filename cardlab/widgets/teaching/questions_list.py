"""The report's questions on who is who, each with the two buttons that answer it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from ipywidgets import HTML, Box

from cardlab.classroom.people.deciding import WhoIsWho, with_one_match
from cardlab.classroom.people.questions import Question
from cardlab.language import N_, _, say
from cardlab.pages.rendering import render
from cardlab.widgets.maker import WidgetMaker

Decision: TypeAlias = Callable[[WhoIsWho], str]
Decide: TypeAlias = Callable[[Decision], None]

MOST_ON_SHOW = 60


class _Row:
    def __init__(self, maker: WidgetMaker, question: Question, decide: Decide) -> None:
        self.question, self._decide = question, decide
        self._words = maker.make(HTML, "cardlab-question")
        if question.kind == "several learners":
            self._yes = maker.labelled(_("One learner"), partial(self._answer, WhoIsWho.keep))
            self._no = maker.labelled(
                _("Split by name"), partial(self._answer, WhoIsWho.split_by_name)
            )
        else:
            self._yes = maker.labelled(_("Join them"), partial(self._answer, WhoIsWho.join))
            self._no = maker.labelled(_("Not the same"), partial(self._answer, WhoIsWho.keep))
        parts = self._words, self._yes, self._no
        self.box = maker.make(Box, "cardlab-choices", "cardlab-asked", children=parts)
        self.widgets = self.box, *parts
        self._outcome = ""

    def show(self, question: Question | None) -> None:
        """One that is settled stays in its place, or a double click would answer the next too."""
        self.question = question or self.question
        self._words.value = render(
            "widgets/question",
            question=self.question,
            is_settled=not question,
            outcome=self._outcome,
        )
        self._yes.disabled = self._no.disabled = question is None

    def settle(self, method: Callable[..., str], who: WhoIsWho) -> str:
        self._outcome = method(who, *self.question.labels)
        return self._outcome

    def _answer(self, method: Callable[..., str]) -> None:
        if not self._yes.disabled:
            self._decide(partial(self.settle, method))


class QuestionsList:
    def __init__(self, maker: WidgetMaker, decide: Decide) -> None:
        self._maker, self._decide = maker, decide
        self._rows: dict[object, _Row] = {}
        self._clear_matches: list[_Row] = []
        self._all = maker.labelled(_("Join them"), partial(decide, self._join_all))
        self._all_row = maker.make(Box, "cardlab-choices", children=[self._all])
        self.box = maker.make(Box, "cardlab-stack")

    def clear(self) -> None:
        self.box.children = ()
        for row in self._rows.values():
            for widget in row.widgets:
                self._maker.discard(widget)
        self._rows, self._clear_matches = {}, []

    def show(self, questions: Sequence[Question]) -> None:
        asked, is_first = {_identity(each): each for each in questions}, not self._rows
        for key in [*asked][:MOST_ON_SHOW]:
            if key not in self._rows:
                self._rows[key] = _Row(self._maker, asked[key], self._decide)
        for key, row in self._rows.items():
            row.show(asked.get(key))
        matches = map(_identity, with_one_match(questions))
        self._clear_matches = [self._rows[key] for key in matches if key in self._rows]
        label = N_("Join all who fit just one name of the list ({count})")
        self._all.description = say(label, count=len(self._clear_matches))
        self._all.disabled = not self._clear_matches
        has_all = len(self._clear_matches) > 1 if is_first else self._all_row in self.box.children
        rows = [row.box for row in self._rows.values()]
        self.box.children = [self._all_row, *rows] if has_all else rows

    def _join_all(self, who: WhoIsWho) -> str:
        for row in self._clear_matches:
            row.settle(WhoIsWho.join, who)
        return ""


def _identity(question: Question) -> object:
    return question.kind, tuple(each.keys[0] for each in question.people)
