"""A comparison on one table, where there is no room for two: a button for each set of rules."""

from functools import partial

from cardlab.course import score_sheet
from cardlab.course.exercises.challenge import played
from cardlab.course.exercises.comparison import Comparison
from cardlab.draw.scene import Look
from cardlab.game import State, View
from cardlab.language import _
from cardlab.table.controller import Controller
from cardlab.table.screen import Action, Display, Status


class ComparisonController(Controller):
    def __init__(self, comparison: Comparison, table: Display) -> None:
        self._comparison = comparison
        self.tried: tuple[int, ...] = ()  # in order
        super().__init__(table, comparison.starts[0], Look(comparison.names, comparison.seat))
        self.restart()

    @property
    def untried(self) -> list[int]:
        return [index for index in range(len(self._comparison.starts)) if index not in self.tried]

    def prompt(self) -> str:
        return self._comparison.question

    def view(self, state: State) -> View:
        return state.view()

    def answered(self, state: State) -> State:
        return state

    def restart(self) -> None:
        self.tried = ()
        super().restart()

    def conclude(self) -> None:
        if not self.tried:
            self.status = Status(_("Think first. Then click the rules to try the move under."))
            return
        comparison, index = self._comparison, self.tried[-1]
        outcome = comparison.outcome(comparison.starts[index])
        lesson = "" if self.untried else comparison.lesson
        self.status = Status(outcome, "shown", comparison.titles[index], lesson)

    def actions(self) -> list[Action]:
        return [
            Action(title, partial(self.try_under, index), self.untried[:1] == [index])
            for index, title in enumerate(self._comparison.titles)
        ]

    def sheet(self) -> str:
        return score_sheet.of_round(self.state, self.look.names) if self.state.is_over else ""

    def try_under(self, index: int) -> None:
        self.tried = (*(each for each in self.tried if each != index), index)
        self.state = start = self._comparison.starts[index]
        if step := played(start, self._comparison.move):
            self.advance(step)
        else:
            self.jump(start)
