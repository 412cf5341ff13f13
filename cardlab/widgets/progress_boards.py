"""The course map, and the progress at a lesson's end. Both follow what other notebooks save."""

import asyncio
from contextlib import suppress

from ipywidgets import HTML

from cardlab.course.lesson import Lesson
from cardlab.course.own_lessons import OwnLessons
from cardlab.course.syllabus import Course
from cardlab.language import _
from cardlab.learner import learners, progress
from cardlab.learner.progress_format import Progress
from cardlab.publish import picture
from cardlab.publish.course_map import alerts, course_map, lesson_progress
from cardlab.widgets.board import Board, failure, style_sheet
from cardlab.widgets.exercises import restart_tables
from cardlab.widgets.learner_bar import LearnerBar
from cardlab.widgets.mastery import mastery_by_rule
from cardlab.widgets.panel import coloured

_CSS = style_sheet("board.css", "practice.css")
_SECONDS = 0.5  # between two looks at the file


class _Following(Board):
    def __init__(self, css_class: str, still: dict[str, str]) -> None:
        super().__init__("cardlab-board", _CSS, still)
        self._html = self._kit.make(HTML, css_class)
        self._seen: object = None
        self._learner = LearnerBar(self._kit, self._look)

    def _render(self) -> str:
        raise NotImplementedError

    def follow(self) -> None:
        if self.is_closed:
            return
        with suppress(RuntimeError):  # outside a kernel there is no loop, and nobody watching
            asyncio.get_running_loop().call_later(_SECONDS, self._guard, self.follow)
        if _version() != self._seen:
            self._look()

    def _look(self) -> None:
        self._seen = _version()
        self._learner.show()
        self._html.value = self._render()

    def _recover(self) -> None:
        self._html.value = alerts([failure()])


def _version() -> object:
    folder = learners.current()
    try:
        status = (folder / progress.NAME).stat()
    except OSError as error:
        return folder, error.errno
    return folder, status.st_mtime_ns, status.st_ino, status.st_size


class CourseMap(_Following):
    def __init__(self, course: Course) -> None:
        super().__init__("cardlab-map", picture.contents(course))
        self._course = course
        self.hold(self._learner.box, self._html)
        self.follow()

    def _render(self) -> str:
        done, own = progress.load(), OwnLessons().proved()
        notices = [done.problem, *progress.set_aside_notices(), *own.problems]
        lessons = course_map(self._course, [*own.lessons.values()], done, notices)
        return coloured(lessons + mastery_by_rule(done))


class LessonEnd(_Following):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__("cardlab-lesson-end", picture.no_progress())
        self._lesson, self._whose = lesson, learners.current()
        self._reset = self._kit.button(self._start_again, "cardlab-button")
        self.follow()

    def _render(self, done: Progress | None = None) -> str:
        if self._whose != learners.current():  # who must not find the last learner's answers
            self._whose = learners.current()
            restart_tables(self._lesson.task_ids)
        done = done or progress.load()
        self._reset.description, self._is_sure = _("Reset this lesson"), False
        reset = [self._reset] * bool(done.solved(self._lesson.task_ids))
        self.hold(self._html, *reset, self._learner.box)
        return lesson_progress(self._lesson, done) + alerts([done.problem])

    def _start_again(self) -> None:
        if not self._is_sure:
            self._reset.description, self._is_sure = _("Click again to clear the ticks"), True
            return
        self._html.value = self._render(progress.reset(self._lesson.task_ids))
        restart_tables(self._lesson.task_ids)
