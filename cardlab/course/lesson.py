"""A lesson is one Markdown file, with YAML on top and its exercises in fenced blocks."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardlab.cards import words
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.front_matter import read_front_matter
from cardlab.course.parts import (
    AtTable,
    Code,
    Part,
    Prose,
    UnreadParts,
    read_game_id,
    read_id,
    read_part,
)
from cardlab.course.prose import Block, read_blocks
from cardlab.course.rulebook import read_topics
from cardlab.language import N_, _, say
from cardlab.records.header import YES_NO
from cardlab.records.lines import Line, noted_in
from cardlab.storage.errors import TextError
from cardlab.storage.text import read_text, split_lines

MOST_BLOCKS = 200  # fenced ones, each of which is drawn for the notebook in every language


@dataclass(frozen=True, repr=False)
class Lesson:
    """A lesson is one page of the course: prose, and the exercises between it.

    Its `id` never changes, and its `title` is in the course's language. `teaches` has the ids of
    the rules and tips that it is about.

    >>> from cardlab import course
    >>> lesson = next(each for each in course.load() if each.id == "hearts-cancellation")
    >>> lesson.title, lesson.teaches
    ('Cancellation', ('hearts/cancellation', 'hearts/points'))
    """

    id: str
    title: str
    summary: str
    teaches: tuple[str, ...]
    parts: Sequence[Part]
    games: tuple[str, ...] = ()  # the ids of annotated games that show its rule

    @property
    def exercises(self) -> list[Exercise]:
        """Return the exercises in the order of the page.

        >>> from cardlab import course
        >>> [each.check(each.solution) for each in course.load()[0].exercises[:2]]
        [True, True]
        """
        return [part for part in self.parts if isinstance(part, Exercise)]

    @property
    def is_test(self) -> bool:
        if isinstance(self.parts, UnreadParts):
            return self.parts.is_test
        return bool(self.exercises) and all(each.is_test for each in self.exercises)

    @property
    def tables(self) -> list[AtTable]:
        return [part for part in self.parts if isinstance(part, AtTable)]

    @property
    def task_ids(self) -> list[str]:
        """Return the ids of what can be solved or finished, and so has progress."""
        if isinstance(self.parts, UnreadParts):
            return [*self.parts.task_ids]
        return [part.id for part in self.tables if not isinstance(part, Comparison)]

    def split_off_python(self) -> tuple[tuple[Part, ...], tuple[Part, ...]]:
        """Return the parts for everyone, and a closing Python cell with its section."""
        match self.parts:
            case [*earlier, Prose(markdown), Code() as code]:
                if found := re.fullmatch(r"(?s)(.*)\n(#+ .*)", markdown):
                    return (*earlier, Prose(found[1].strip())), (Prose(found[2]), code)
                return tuple(earlier), tuple(self.parts[-2:])
        return tuple(self.parts), ()

    def without_python(self) -> "Lesson":
        parts, _python = self.split_off_python()
        return replace(self, parts=tuple(part for part in parts if not isinstance(part, Code)))

    def __repr__(self) -> str:
        return f"<lesson {self.id}>"


@dataclass
class LessonReading:
    """This holds as much of a lesson as could be read, and all the mistakes."""

    lesson: Lesson | None = None
    errors: list[TextError] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    places: dict[str, int] = field(default_factory=dict)  # the line of each table, by its id


def read_lesson(path: Path, read: Callable[[Block], Part] = read_part, text: str = "") -> Lesson:
    """Read the lesson in a file, or in `text` if that was taken from it already."""
    reading = read_all_of(path, read, text)
    if reading.errors or not reading.lesson:
        raise reading.errors[0]
    return reading.lesson


def read_all_of(
    path: Path, read: Callable[[Block], Part] = read_part, text: str = ""
) -> LessonReading:
    reading = LessonReading()
    with noted_in(reading.errors):
        reading.lines = split_lines(text or read_text(path))
        entries, body = read_front_matter(reading.lines)
        lesson = _read_top(entries, reading.errors)
        aids, terms = _is_on(entries.get("aids")), _is_on(entries.get("terms"))
        parts = _read_parts(read_blocks(reading.lines[body:], body + 1), reading, read)
        parts = [_with_settings(lesson, aids, terms, part) for part in parts]
        reading.lesson = replace(lesson, parts=tuple(parts))
    for error in reading.errors:
        error.place(path, reading.lines)
    return reading


def _read_top(entries: dict[str, Line], errors: list[TextError]) -> Lesson:
    summary, teaches, games = (
        entries.get(key, Line("", "")) for key in ("summary", "teaches", "games")
    )
    rules: tuple[str, ...] = ()
    with noted_in(errors), teaches.blamed():
        rules = read_topics(teaches.text)
    shown = tuple(read_game_id(replace(games, text=each)) for each in words(games.text))
    return Lesson(
        read_id(entries["id"]), _(entries["title"].text), _(summary.text), rules, (), shown
    )


def _is_on(line: Line | None) -> bool:
    if line and line.text.lower() not in YES_NO:
        raise line.error(N_("Write “{key}: yes” or “{key}: no”."))
    return YES_NO[line.text.lower()] if line else True


def _read_parts(
    blocks: list[Block], reading: LessonReading, read: Callable[[Block], Part]
) -> list[Part]:
    if surplus := [block for block in blocks if block.fence is not None][MOST_BLOCKS:]:
        problem = N_("A lesson may have at most {most} fenced blocks. Split it here.")
        raise TextError(say(problem, most=MOST_BLOCKS), surplus[0].number - 1)
    parts: list[Part] = []
    for block in blocks:
        with noted_in(reading.errors):
            part = read(block)
            if isinstance(part, AtTable):
                if part.id in reading.places:
                    raise TextError(say(N_("The id {id} is used twice."), id=part.id), block.number)
                reading.places[part.id] = getattr(part, "task_line", block.number)
            if isinstance(part, Prose) and parts and isinstance(before := parts[-1], Prose):
                parts[-1] = Prose(f"{before.markdown}\n\n{part.markdown}")
            else:
                parts.append(part)
    return parts


def _with_settings(lesson: Lesson, aids: bool, terms: bool, part: Part) -> Part:
    """An exercise that names no rule is about all those of its lesson."""
    if not isinstance(part, Exercise):
        return part
    teaches = part.teaches or lesson.teaches
    return replace(part, teaches=teaches, has_aids=aids, is_test=not aids, has_terms=terms)
