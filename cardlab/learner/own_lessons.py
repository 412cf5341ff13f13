"""Own lessons are not part of the course. They lie in lessons/ in the learner's folder."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Self

from cardlab.course.lesson import Lesson, read_lesson
from cardlab.course.parts import AtTable
from cardlab.language import N_, Catalog, catalog, say
from cardlab.learner.lesson_copies import copy_in
from cardlab.learner.verdicts import first_mistake
from cardlab.storage.errors import cannot_read
from cardlab.storage.folders import home

SUFFIXES = ".md", ".markdown", ".txt"
PREFIX = "lesson-"  # of their notebooks, which so never replace one of the course


class _NotFound(ValueError):
    def _render_traceback_(self) -> list[str]:
        """Show no traceback in a notebook, as the cause is in the folder and not in our frames."""
        return [str(self)]


class OwnLessons:
    """These are the lessons in one folder. A file that cannot be read is named in `problems`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or home()) / "lessons"
        self.lessons: dict[Path, Lesson] = {}
        self.problems: list[str] = []
        for path in sorted(self.folder.glob("[!.]*")):
            try:
                if path.suffix.lower() in SUFFIXES and not path.is_fifo():  # which would never end
                    self._add(path)
            except OSError as error:
                self.problems.append(cannot_read(path, error))
            except ValueError as error:
                self.problems.append(str(error))

    def proved(self, only: str | None = None) -> Self:
        """Drop those that would teach a wrong answer. A notebook needs `only` its own proved."""
        for path, lesson in [*self.lessons.items()]:
            if only in (None, lesson.id) and (mistake := _mistake(path, *_stamp(path))):
                del self.lessons[path]
                self.problems.append(mistake)
        return self

    def page(self, page_id: str) -> Lesson:
        for lesson in self.proved(page_id).lessons.values():
            if lesson.id == page_id:
                return lesson
        problem = N_("There is no lesson “{id}” in {folder}.")
        absent = say(problem, id=page_id.removeprefix(PREFIX), folder=self.folder)
        raise _NotFound("\n".join([absent, *self.problems]))

    def exercise(self, table_id: str) -> AtTable:
        for table in self.page(PREFIX + table_id.partition("/")[0]).tables:
            if table.id == table_id:
                return table
        raise _NotFound(say(N_("The lesson has no exercise “{id}” any more."), id=table_id))

    def take_in(self, source: Path) -> tuple[Lesson, str]:
        """Copy a lesson here. Return the copy, and a notice if another lesson had its id."""
        here = {path: read_lesson(path) for path in self.lessons}
        path, notice = copy_in(source, self.folder, here)
        self.lessons[path] = read_own(path)
        return self.lessons[path], notice

    def _add(self, path: Path) -> None:
        lesson = read_own(path)
        for other, each in self.lessons.items():
            if each.id == lesson.id:
                problem = N_("{path} was left out, as {other} has the same id.")
                raise ValueError(say(problem, path=path, other=other.name))
        self.lessons[path] = lesson


def _stamp(path: Path) -> tuple[object, Catalog]:
    status = path.stat()
    return (status.st_mtime_ns, status.st_size), catalog()


def read_own(path: Path) -> Lesson:
    return _read_once(path, *_stamp(path))


@lru_cache(maxsize=64)
def _mistake(path: Path, _version: object, _translations: Catalog) -> str:
    return str(first_mistake(path) or "")


@lru_cache(maxsize=64)
def _read_once(path: Path, _version: object, _translations: Catalog) -> Lesson:
    """Read a lesson, with ids that cannot clash with those of the course or of another lesson."""
    lesson = read_lesson(path)
    parts = (
        replace(part, id=f"{lesson.id}/{part.id}") if isinstance(part, AtTable) else part
        for part in lesson.parts
    )
    return replace(lesson, id=PREFIX + lesson.id, parts=tuple(parts))
