"""The course map, and the progress at a lesson's end. Both follow what other notebooks save."""

from ipywidgets import HTML
from markupsafe import Markup

from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import Course, read_course
from cardlab.language import _
from cardlab.learner.learners import Learner
from cardlab.learner.own_lessons import OwnLessons
from cardlab.learner.progress_format import Progress
from cardlab.pages.course_map import alerts, course_map
from cardlab.pages.notebooks import picture
from cardlab.pages.notebooks.lesson_end import how_it_went, way_on
from cardlab.pages.screens import coloured, html_lines
from cardlab.table.controls import Action
from cardlab.table.display import failure
from cardlab.widgets.board import Board, style_sheet
from cardlab.widgets.button_row import ButtonRow
from cardlab.widgets.carrying import ProgressLoader
from cardlab.widgets.exercises import open_tables
from cardlab.widgets.language_switch import LanguageSwitch
from cardlab.widgets.learner_bar import LearnerBar

_CSS = style_sheet("board", "practice")


class ProgressBoard(Board):
    def __init__(self, css_class: str, still: dict[str, str], css: str = "") -> None:
        super().__init__("cardlab-board", _CSS + css, still)
        self._html = self._maker.make(HTML, css_class)
        self._seen: object = None
        self._bar = LearnerBar(self._maker, self.roster, self._look_again)

    def _render(self, done: Progress) -> Markup:
        raise NotImplementedError

    def _catch_up(self) -> None:
        if self._version() != self._seen:
            self._look()

    def _look_again(self) -> None:
        self._seen = None
        self.follow()

    def _look(self, done: Progress | None = None) -> None:
        self._seen = self._version()
        self._html.value = self._render(done or self.learner.progress.load())
        self._bar.show(self.learner)

    def _version(self) -> object:
        return self.learner.has_games, [*map(_stamp, self.roster.everyone())]

    def _recover(self) -> None:
        self._html.value = alerts([failure()])


def _stamp(learner: Learner) -> object:
    try:
        status = learner.progress.path.stat()
    except OSError as error:
        return learner.is_removed, error.errno
    return learner.is_removed, status.st_mtime_ns, status.st_ino, status.st_size


class CourseMap(ProgressBoard):
    def __init__(self, course: Course) -> None:
        super().__init__("cardlab-map", picture.contents(course), style_sheet("carrying"))
        self._course = course
        self._languages = LanguageSwitch(self._maker, self.learner)
        self._loader = ProgressLoader(self._maker, self.roster, self._look_again)
        self.hold(self._bar.box, self._loader.box, self._html, self._languages.box)
        self.open_for_each_learner(self._look)

    def _render(self, done: Progress) -> Markup:
        self._languages.show(self.learner)
        self._loader.show(self.learner)
        own = OwnLessons().proved()
        notices = [done.problem, *self.learner.progress.set_aside_notices(), *own.problems]
        return coloured(course_map(self._course, [*own.lessons.values()], done, notices))


class LessonEnd(ProgressBoard):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__("cardlab-lesson-end", picture.lesson_end(lesson, read_course()))
        self._lesson, self._ids = lesson, lesson.task_ids
        self._buttons = ButtonRow[Action](self._maker, "cardlab-answers", lambda each: each.run())
        self._way_on = self._maker.make(HTML, "cardlab-map", "cardlab-way-on")
        self.hold(self._html, self._buttons.box, self._way_on, self._bar.box)
        self.open_for_each_learner(self._open)

    def _open(self) -> None:
        for table in open_tables(self._ids):
            table.follow()
        self._look()

    def _render(self, done: Progress) -> Markup:
        actions = []
        if done.solved(self._ids):
            actions.append(Action("reset", _("Reset this lesson"), self._ask))
        if self.learner.progress.cleared(done, self._ids):
            actions.append(Action("undo", _("Undo the reset"), self._undo, is_confirmation=True))
        self._buttons.show(actions)
        self._lead_on(done, is_main=True)
        return how_it_went(self._lesson, done) + alerts([done.problem])

    def _lead_on(self, done: Progress, is_main: bool) -> None:
        self._way_on.value = way_on(self._lesson, read_course(), done, is_main)

    def _ask(self) -> None:
        question = _("Clear this lesson's ticks? You can undo that.")
        self._html.value = Markup(self._html.value) + html_lines("question", question)
        yes = Action("confirm", _("Yes, clear them"), self._reset, is_confirmation=True)
        self._buttons.show([Action("cancel", _("Cancel"), self._look), yes])

    def _reset(self) -> None:
        done = self.learner.progress.reset(self._ids)
        for table in open_tables(self._ids):
            table.reopen()
        self._look(done)

    def _undo(self) -> None:
        self._look(self.learner.progress.undo_reset(self._ids))
