"""The lesson plans and the teacher's guide lie in tutorial/teaching/.

Each is Markdown for the teacher, under its title and a summary. The fenced blocks are `slide`
(words for the projector), `show` (ids of tables for it), `stack` (a round to play with real cards),
`worksheet` (ids of exercises) and `sh` (commands). In a live class, `own-pace` (ids of exercises)
and `tables` (rules and seats) take the place of `stack`. A `slide with phones` or a
`slide without phones` is for one kind of class alone.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from cardlab.course.exercises.exercise import Exercise
from cardlab.course.homework import as_homework
from cardlab.course.lesson import Lesson
from cardlab.course.parts import AtTable, Prose
from cardlab.course.prose import Block, read_blocks
from cardlab.course.syllabus import read_course
from cardlab.course.tutorial import TUTORIAL, plan_ids
from cardlab.language import Catalog, _, catalog, using
from cardlab.records.reading import read_record
from cardlab.records.record import Record
from cardlab.storage.text import read_text, split_lines

PLANS, GUIDE = tuple(plan_ids()), "guide"


@dataclass(frozen=True)
class Slide:
    markdown: str
    needs_phones: bool | None = None  # False if it is only for a class without them


@dataclass(frozen=True)
class Shown:
    id: str

    @property
    def table(self) -> AtTable:
        return read_course().exercise(self.id)


@dataclass(frozen=True)
class Worksheet:
    ids: tuple[str, ...]

    @property
    def exercises(self) -> list[Exercise]:
        tables = map(read_course().exercise, self.ids)
        return [table for table in tables if isinstance(table, Exercise)]


@dataclass(frozen=True)
class OwnPace:
    """Everyone works through these exercises on their phones."""

    ids: tuple[str, ...]


@dataclass(frozen=True)
class AtTables:
    """The class plays on its phones, under rules with a name like `casino/royal`."""

    rules: str
    seats: int


PlanPart: TypeAlias = Prose | Slide | Shown | Record | Worksheet | OwnPace | AtTables


def is_for(part: PlanPart, has_phones: bool) -> bool:
    if isinstance(part, Slide):
        return part.needs_phones in (None, has_phones)
    return not isinstance(part, Record if has_phones else OwnPace | AtTables)


@dataclass(frozen=True)
class Plan:
    id: str
    title: str
    summary: str
    parts: tuple[PlanPart, ...]

    @property
    def exercises(self) -> list[Exercise]:
        """Return the exercises of its worksheet."""
        sheets = (part for part in self.parts if isinstance(part, Worksheet))
        return [exercise for sheet in sheets for exercise in sheet.exercises]

    def as_lesson(self) -> Lesson:
        """Return the worksheet's exercises and their rules as a lesson, for a phone."""
        return as_homework(self.id, self.title, self.exercises)


def read_plan(plan_id: str) -> Plan:
    return _read_once(plan_id, catalog())


@cache
def _read_once(plan_id: str, translations: Catalog) -> Plan:
    text = read_text(TUTORIAL / "teaching" / f"{plan_id}.md")
    title, summary, *blocks = read_blocks(split_lines(text))
    with using(translations):
        top = _(title.text.removeprefix("# ")), _(summary.text)
        return Plan(plan_id, *top, tuple(part for block in blocks for part in _parts(block)))


def _parts(block: Block) -> Iterator[PlanPart]:
    match block.fence:
        case "slide":
            yield Slide(_(block.text))
        case "slide with phones" | "slide without phones":
            yield Slide(_(block.text), block.fence == "slide with phones")
        case "own-pace":
            yield OwnPace(tuple(block.text.split()))
        case "tables":
            rules, seats = block.text.split()
            yield AtTables(rules, int(seats))
        case "show":
            yield from map(Shown, block.text.split())
        case "stack":
            yield read_record(block.lines, block.number)
        case "worksheet":
            yield Worksheet(tuple(block.text.split()))
        case "sh":
            yield Prose(f"```\n{block.text}\n```")
        case _:
            yield Prose(_(block.text))
