"""Help with a task comes in steps: its hints one by one, and then a solution."""

from collections.abc import Callable

from markupsafe import Markup

from cardlab.course.labs import Task
from cardlab.course.prose import to_html
from cardlab.labs.showing import Shown, remark
from cardlab.language import N_, _, say
from cardlab.learner.progress import LabStep
from cardlab.pages.rendering import render
from cardlab.table.controls import Action


class HelpSteps:
    """What has been shown stays in sight while the learner runs the cell again and again."""

    def __init__(
        self, task: Task, note: Callable[[LabStep], object], obstacle: Callable[[], str]
    ) -> None:
        self._task, self._note, self._obstacle = task, note, obstacle
        self._hints = 0
        self._is_right = self._shows_solution = False

    def begin(self, is_right: bool) -> None:
        """Follow a new verdict. A right one clears the help away."""
        self._is_right = is_right
        self._shows_solution &= not is_right

    def take_hint(self) -> Shown:
        if self._hints < len(self._task.hints):
            self._hints += 1
            self._note("hint")
        return self._hints_so_far()

    def take_solution(self) -> Shown:
        if not self._shows_solution:
            self._shows_solution = True
            self._note("solution")
        return self._solution()

    @property
    def html(self) -> Markup:
        if obstacle := self._obstacle():
            return remark("", obstacle, "wrong").html
        hints = Markup() if self._is_right else self._hints_so_far().html
        return hints + self._solution().html if self._shows_solution else hints

    @property
    def actions(self) -> list[Action]:
        if self._obstacle() or self._shows_solution:
            return []
        if not self._is_right and self._hints < len(self._task.hints):
            return [Action("hint", _("Hint"), self.take_hint)]
        label = _("Compare with a solution") if self._is_right else _("Show a solution")
        # A look at it is noted, so the second tap of a double one on “Hint” must not reach it.
        return [Action("solution", label, self.take_solution, is_confirmation=not self._is_right)]

    def _hints_so_far(self) -> Shown:
        hints = self._task.hints[: self._hints]
        text = "\n".join(say(N_("Hint: {hint}"), hint=each) for each in hints)
        return Shown(text, render("labs/hints", hints=[*map(to_html, hints)]))

    def _solution(self) -> Shown:
        return Shown(self._task.solution, render("labs/solution", python=self._task.solution))
