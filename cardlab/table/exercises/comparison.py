"""A comparison on one table, where there is no room for two: a button for each set of rules."""

from dataclasses import dataclass
from functools import partial

from cardlab.course import score_sheet
from cardlab.course.exercises.challenge import played
from cardlab.course.exercises.comparison import Comparison
from cardlab.draw.scene import Look
from cardlab.game import State, View
from cardlab.language import _
from cardlab.table.controller import Controller, Situation
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Status


@dataclass
class Trial(Situation):
    tried: tuple[int, ...] = ()  # the sets of rules, in the order in which they were tried


class ComparisonController(Controller):
    now: Trial

    def __init__(self, comparison: Comparison, display: Display) -> None:
        look = Look(comparison.names, comparison.seat)
        super().__init__(display, Trial(comparison.starts[0], look))
        self._comparison = comparison

    @property
    def untried(self) -> list[int]:
        return [
            index for index in range(len(self._comparison.starts)) if index not in self.now.tried
        ]

    def prompt(self) -> str:
        return self._comparison.question

    def view(self, state: State) -> View:
        return state.view()

    def restart(self) -> None:
        self.now.tried = ()
        super().restart()

    def conclude(self) -> None:
        if not self.now.tried:
            self.now.status = Status(_("Think first. Then click the rules to try the move under."))
            return
        comparison, index = self._comparison, self.now.tried[-1]
        outcome = comparison.outcome(comparison.starts[index])
        lesson = "" if self.untried else comparison.lesson
        self.now.status = Status(outcome, "shown", comparison.titles[index], lesson)

    def actions(self) -> list[Action]:
        return [
            Action(
                f"rules {index}",
                title,
                partial(self.try_under, index),
                is_main=self.untried[:1] == [index],
            )
            for index, title in enumerate(self._comparison.titles)
        ]

    def sheet(self) -> score_sheet.ScoreSheet | None:
        return score_sheet.of_round(self.state, self.look.names) if self.state.is_over else None

    def try_under(self, index: int) -> None:
        self.now.tried = (*(each for each in self.now.tried if each != index), index)
        self.now.state = start = self._comparison.starts[index]
        if step := played(start, self._comparison.move):
            self.advance(step)
        else:
            self.jump(start)
