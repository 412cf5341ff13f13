"""An exercise as a puzzle: its first outcome counts, and another puzzle follows."""

from collections.abc import Callable
from html import escape
from typing import Any

from cardlab.coach.puzzles.asking import allows_none
from cardlab.coach.puzzles.making import GRADES
from cardlab.coach.puzzles.proving import Puzzle
from cardlab.course import wrong_answers
from cardlab.course.challenge import Challenge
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

    def __init__(self, puzzle: Puzzle, file: ProgressFile) -> None:
        self._puzzle, self._file = puzzle, file
        self.is_settled = self.was_helped = False

    def load(self) -> Progress:
        return self._file.load()

    def note(self, _id: str, *, solved: bool = False, attempts: int = 0, **_rest: Any) -> Progress:
        self.was_helped |= not attempts
        return self.settle(solved) if attempts else self.load()

    def settle(self, is_right: bool) -> Progress:
        if self.is_settled:
            return self.load()
        self.is_settled = True
        grade = [*GRADES].index(self._puzzle.grade)
        return self._file.note_puzzle(self._puzzle.rule, grade, is_right)


class _Practising(ExerciseController):
    def __init__(
        self, puzzle: Puzzle, table: Display, file: ProgressFile, go_on: Callable[[], None]
    ) -> None:
        self._puzzle, self._outcome, self._go_on = puzzle, _Outcome(puzzle, file), go_on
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

    def _give_away(self) -> None:
        self._progress = self._outcome.settle(False)
        super()._give_away()


class _PlayedPuzzle(_Practising, ChallengeController):
    pass


class _AskedPuzzle(_Practising, QuizController):
    def _check_picks(self) -> None:
        """Where the prompt allows for no card, picking none is an answer, and can be wrong."""
        quiz = self._exercise
        card = quiz.mistaken_card(())
        if card and allows_none(quiz.prompt) and not self.chooser.chosen:
            reason = quiz.reasons.get(frozenset([card]), _("Look again."))
            self._reject(reason, wrong_answers.of_pick(card, False))
        else:
            super()._check_picks()


def set_puzzle(
    puzzle: Puzzle, table: Display, file: ProgressFile, go_on: Callable[[], None]
) -> ExerciseController:
    kind = _PlayedPuzzle if isinstance(puzzle.exercise, Challenge) else _AskedPuzzle
    return kind(puzzle, table, file, go_on)
