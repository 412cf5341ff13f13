"""An exercise as a puzzle: its first outcome counts, and another puzzle follows."""

from collections.abc import Callable
from html import escape
from typing import Any

from cardlab.coach.puzzles.making import GRADES
from cardlab.coach.puzzles.proving import Puzzle
from cardlab.course.exercises.challenge import Challenge
from cardlab.language import _
from cardlab.learner.mastery import lesson_of
from cardlab.learner.progress import ProgressFile
from cardlab.learner.progress_format import Progress, Tally
from cardlab.table.challenge_controller import ChallengeController
from cardlab.table.exercise_controller import ExerciseController
from cardlab.table.quiz_controller import QuizController
from cardlab.table.screen import Action, Display
from cardlab.widgets.coaching.notes import lesson_link
from cardlab.widgets.mastery import steps, title_of


class _Outcome:
    """The ledger of one puzzle. A second try has read the reason for the first, and is not kept."""

    def __init__(self, puzzle: Puzzle, name: str, file: ProgressFile) -> None:
        self._puzzle, self._name, self._file = puzzle, name, file
        self.is_settled = self.was_helped = False

    def load(self) -> Progress:
        return self._file.load()

    def note(self, _id: str, *, outcome: str = "", **_counts: Any) -> Progress:
        self.was_helped |= not outcome
        if self.is_settled or not outcome:
            return self.load()
        self.is_settled = True
        grade = [*GRADES].index(self._puzzle.grade)
        return self._file.note_puzzle(self._puzzle.rule, grade, outcome == "right", self._name)


class _Practising(ExerciseController):
    def __init__(
        self, puzzle: Puzzle, table: Display, outcome: _Outcome, go_on: Callable[[], None]
    ) -> None:
        self._puzzle, self._outcome, self._go_on = puzzle, outcome, go_on
        onward = Action(_("Next puzzle"), go_on, is_main=True)
        super().__init__(puzzle.exercise, table, self._outcome, onward)

    def tools(self) -> list[Action]:
        return super().tools() + [Action(_("Skip"), self._go_on)] * (not self.is_done)

    def note(self) -> str:
        """The rule's name is a hint, so it waits for an answer or for a call for help."""
        if not (self._outcome.is_settled or self._outcome.was_helped):
            return super().note()
        rule = self._puzzle.rule
        link = lesson_link(lesson_of(rule))
        level = steps(self._progress.practice.get(rule, Tally()))
        return f"{super().note()}<p><b>{escape(title_of(rule))}</b> {level}{link}</p>"


class _PlayedPuzzle(_Practising, ChallengeController):
    pass


class _AskedPuzzle(_Practising, QuizController):
    pass


def set_puzzle(
    puzzle: Puzzle, name: str, table: Display, file: ProgressFile, go_on: Callable[[], None]
) -> ExerciseController:
    """A puzzle that can be dealt again has a `name`, and counts only the first time."""
    kind = _PlayedPuzzle if isinstance(puzzle.exercise, Challenge) else _AskedPuzzle
    return kind(puzzle, table, _Outcome(puzzle, name, file), go_on)
