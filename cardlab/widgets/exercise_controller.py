"""The table as an exercise: help in steps, a verdict, and another try."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from html import escape

from cardlab.cards import Card
from cardlab.course.exercise import Exercise
from cardlab.draw.scene import Look
from cardlab.game import Event, RoundEnded, State, View
from cardlab.language import _
from cardlab.widgets.controller import Controller
from cardlab.widgets.screen import Action, Status
from cardlab.widgets.table import Table


class ExerciseController(Controller):
    def __init__(
        self, exercise: Exercise, table: Table, onward: Action | None, leave: Action | None
    ) -> None:
        self._exercise, self._onward, self._leave = exercise, onward, leave
        super().__init__(table, exercise.start, Look(exercise.names, exercise.seat))
        self.restart()

    @abstractmethod
    def show_answer(self) -> None: ...

    def prompt(self) -> str:
        return self._exercise.prompt

    def view(self, state: State) -> View:
        return self._exercise.view(state)

    def tell(self, events: Iterable[Event]) -> str:
        # An exercise is a scrap of a round, and its score would only distract.
        return super().tell(event for event in events if not isinstance(event, RoundEnded))

    def comment(self, state: State) -> str:
        return self._exercise.comments.get(state, "")

    def restart(self) -> None:
        self._hints_given = 0
        self.is_done = self.was_shown = self._cards_shown = False
        self.look = replace(self.look, aids=self._exercise.kind == "play")
        super().restart()

    def finish(self, answer: str = "") -> None:
        self.is_done = True
        lesson, told = self._exercise.lesson, self.status.text
        if self.was_shown:
            self.status = Status(lesson, "shown", answer or _("That was the answer"), told)
        else:
            self.status = Status(lesson, "right", _("Right!"), told)

    def actions(self) -> list[Action]:
        if self.is_done and self._onward:
            return [self._onward]
        if self.is_done and self.was_shown:
            return [Action(_("Try it yourself"), self.restart, is_main=True)]
        return []

    def tools(self) -> list[Action]:
        usual = [*super().tools(), *filter(None, [self._leave])]
        if self.is_done or self.was_shown:
            return usual
        at_start = self.last_chance() is self.start  # hints are written for the first move
        if at_start and self._hints_given < len(self._exercise.hints):
            label, give = _("Hint"), self._hint
        elif at_start and self._exercise.look_at and not self._cards_shown:
            label, give = _("Show the cards"), self._mark
        else:
            label, give = _("Show the answer"), self._give_away
        return [*usual, Action(label, partial(self._help, give))]

    def last_chance(self) -> State:
        """The latest position from which the exercise can be solved."""
        return self.state

    def note(self) -> str:
        if self.is_done or self.state is not self.start:
            return ""
        hints = [*self._exercise.hints[: self._hints_given]]
        if self._cards_shown:
            hints.append(_("Look at the cards with a blue edge."))
        return "".join(f'<p class="cardlab-hint">{escape(hint)}</p>' for hint in hints)

    def marked(self) -> frozenset[Card]:
        return self._exercise.look_at if self._cards_shown and self.note() else frozenset()

    def _help(self, give: Callable[[], None]) -> None:
        if self.last_chance() is not self.state:
            self.jump(self.last_chance())
        self._rule = ""
        give()

    def _hint(self) -> None:
        self._hints_given += 1
        self.refresh()

    def _mark(self) -> None:
        self._cards_shown = True
        self.refresh()

    def _give_away(self) -> None:
        self.was_shown = True
        self.show_answer()
