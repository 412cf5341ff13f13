"""An exercise as a puzzle: its first outcome counts, and another puzzle follows."""

from collections.abc import Callable
from typing import Any

from cardlab.coach.puzzles.making import GRADES
from cardlab.coach.puzzles.proving import Puzzle
from cardlab.course.rulebook import topic_title
from cardlab.language import _
from cardlab.learner.mastery import lesson_of
from cardlab.learner.progress import OwnLedger
from cardlab.learner.progress_format import MASTERED, Progress, Tally
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.exercises.controller import Surroundings
from cardlab.table.exercises.kinds import controller_for
from cardlab.table.notes import LessonLink, Mastery, Note


class _PuzzleLedger:
    """It keeps the first try alone, since a second has read the reason for the first."""

    counts = True

    def __init__(self, puzzle: Puzzle, name: str, own: OwnLedger) -> None:
        self._puzzle, self._name, self._own = puzzle, name, own
        self._is_settled = self._was_helped = False

    def load(self) -> Progress:
        return self._own.load()

    def note(self, _id: str, *, outcome: str = "", **_counts: Any) -> Progress:
        self._was_helped |= not outcome
        if self._is_settled or not outcome:
            return self.load()
        self._is_settled = True
        grade = [*GRADES].index(self._puzzle.grade)
        return self._own.note_puzzle(self._puzzle.rule, grade, outcome == "right", self._name)

    def mastery(self, progress: Progress) -> list[Note]:
        """Name the rule. That is a hint, so it waits for an answer or for a call for help."""
        if not (self._is_settled or self._was_helped):
            return []
        rule = self._puzzle.rule
        level = progress.practice.get(rule, Tally()).level
        return [Mastery(topic_title(rule), level, MASTERED, LessonLink.to(lesson_of(rule)))]


def set_puzzle(
    puzzle: Puzzle,
    name: str,
    display: Display,
    go_on: Callable[[], None],
    label: str = "",
    own: OwnLedger | None = None,
) -> None:
    """Show a puzzle. One that can be dealt again has a `name`, and counts only the first time."""
    ledger = _PuzzleLedger(puzzle, name, own or display.learner.progress)
    around = Surroundings(
        onward=Action("onward", label or _("Next puzzle"), go_on, is_main=True),
        skip=Action("skip", _("Skip"), go_on),
        notes=ledger.mastery,
    )
    controller_for(puzzle.exercise, display, ledger, around).restart()
