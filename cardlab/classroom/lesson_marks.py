"""This counts each learner's right first answers, in each lesson and test that anyone has begun."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from cardlab.classroom.findings import Findings
from cardlab.course.lesson import Lesson
from cardlab.language import N_, say
from cardlab.learner.marks import Mark
from cardlab.learner.results import Sitting, latest_result, sittings
from cardlab.storage.typed import tidy

MOST_OTHER_LESSONS = 200  # a hand-in can name any number of them


@dataclass(frozen=True)
class Column:
    title: str
    total: int | None  # None if the lesson is not on this computer
    cells: list[Sitting]  # one for each learner
    is_test: bool = False

    @cached_property
    def has_unfinished_tests(self) -> bool:
        return self.is_test and any(each.answered and not each.is_finished for each in self.cells)


def columns(findings: Findings) -> list[Column]:
    known = (column for lesson in findings.lessons for column in _of_a_lesson(lesson, findings))
    every = [*known, *_of_other_lessons(findings)]
    return [column for column in every if any(cell.answered for cell in column.cells)]


def _of_a_lesson(lesson: Lesson, findings: Findings) -> Iterator[Column]:
    ids = [each.id for each in lesson.exercises]
    yield Column(lesson.title, len(ids), _cells(ids, findings.marks), lesson.is_test)
    if lesson.is_test:
        retakes = [sittings(lesson, each.exercises)[1:] for each in findings.learners]
        cells = [_latest(each) for each in retakes]
        title = say(N_("{test}, latest retake"), test=lesson.title)
        yield Column(title, max((each.total for each in cells), default=0), cells, is_test=True)


def _latest(retakes: list[Sitting]) -> Sitting:
    """Return the last finished retake, or else the last that was begun."""
    return latest_result(retakes) or (retakes[-1] if retakes else Sitting(2, {}))


def _of_other_lessons(findings: Findings) -> Iterator[Column]:
    """Yield a column for each lesson that is not here. Its id begins those of its exercises."""
    ids_by_lesson: dict[str, list[str]] = {}
    for each in findings.unknown:
        ids_by_lesson.setdefault(each.partition("/")[0], []).append(each)
    for lesson_id, ids in [*ids_by_lesson.items()][:MOST_OTHER_LESSONS]:
        yield Column(tidy(lesson_id)[:100], None, _cells(ids, findings.marks))


def _cells(ids: list[str], marks: list[dict[str, Mark]]) -> list[Sitting]:
    return [Sitting(1, {each: own.get(each) for each in ids}) for own in marks]
