"""The end of a test: its result, and a table for retakes or the lessons that it skips."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from cardlab.coach.puzzles.retakes import fresh_question, retake_rules
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import read_course
from cardlab.language import _, say
from cardlab.learner.marks import mark_of
from cardlab.learner.progress_format import Progress
from cardlab.learner.results import Sitting, sittings
from cardlab.pages.course_map import alerts
from cardlab.pages.notebooks.lesson_end import what_is_skipped
from cardlab.pages.results import WORDS, result
from cardlab.table.controls import Action
from cardlab.table.exercises.controller import Surroundings
from cardlab.table.exercises.kinds import controller_for
from cardlab.widgets.progress_boards import LessonEnd
from cardlab.widgets.table.widget import TableWidget


class SkipResult(LessonEnd):
    def _render(self, done: Progress) -> Markup:
        self._lead_on(done, is_main=True)
        score = result(sittings(self._lesson, done.exercises)[:1], with_rules=False)
        return score + what_is_skipped(self._lesson, read_course(), done) + alerts([done.problem])


class ResultBoard(LessonEnd):
    def __init__(self, test: Lesson) -> None:
        self._table: TableWidget | None = None
        self._sitting = 1  # the one on the table
        super().__init__(test)

    def close(self) -> None:
        if self._table:
            self._table.close()
        super().close()

    def _open(self) -> None:
        self._put_away()
        super()._open()

    def _render(self, done: Progress) -> Markup:
        taken = sittings(self._lesson, done.exercises)
        first, last, actions = taken[0], taken[-1], []
        number = last.number + 1 if last.is_finished else last.number
        if first.is_finished and not self._table and retake_rules(self._lesson, number):
            label = _(WORDS["retake" if last.is_finished else "go_on_with_retake"])
            actions.append(
                Action("retake", label, lambda: self._ask_next(number), is_main=not last.is_passed)
            )
        if self._table and self._sitting > last.number:  # or its line would push the table down
            taken.append(Sitting(number, dict.fromkeys(retake_rules(self._lesson, number))))
        self._buttons.show(actions)
        self._lead_on(done, is_main=not (self._table or any(each.is_main for each in actions)))
        return result(taken, with_rules=not self._table) + alerts([done.problem])

    def _ask_next(self, sitting: int) -> None:
        """Each learner has positions of their own, which a reload does not change."""
        done, rules = self.learner.progress.load(), retake_rules(self._lesson, sitting)
        left = [each for each in rules if not mark_of(done.exercises.get(each), None)]
        if not left:
            self._put_away()
            self._look(done)
            return
        place = say(WORDS["question"], number=[*rules].index(left[0]) + 1, total=len(rules))
        label = _(WORDS["next_question" if left[1:] else "see_result"])
        onward = Action("onward", label, lambda: self._ask_next(sitting), is_main=True)
        table = self._table = self._table or TableWidget()
        self._sitting = sitting

        def show(question: Exercise) -> None:
            question = replace(question, prompt=f"{place} {question.prompt}")
            around = Surroundings(onward)
            controller_for(question, table.display, self.learner.progress, around).restart()
            table.skip()  # the last question's cards must not slide into this one's
            self.hold(self._html, table, self._bar.box)
            self._look()

        table.display.think(partial(fresh_question, left[0], rules[left[0]], done.source), show)

    def _put_away(self) -> None:
        self.hold(self._html, self._buttons.box, self._way_on, self._bar.box)
        if self._table:
            self._table.close()
            self._table = None
