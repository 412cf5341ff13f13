"""This turns a lesson into a notebook."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from cardlab.course.exercises.exercise import Exercise
from cardlab.course.lesson import Lesson
from cardlab.course.parts import (
    AnnotatedGame,
    Code,
    Hint,
    Listing,
    Part,
    Prose,
    Solution,
    WholeGame,
)
from cardlab.course.prose import to_html
from cardlab.course.syllabus import FIRST_PAGE, LIBRARY, REAL_TABLE, Course
from cardlab.language import N_, current, say
from cardlab.pages.notebooks import library, listings, picture
from cardlab.pages.notebooks.digests import FORMAT, digest
from cardlab.pages.notebooks.lesson_end import what_was_learnt
from cardlab.pages.notebooks.links import (
    file_name,
    in_this_language,
    link,
    literal,
    with_plain_dollars,
    without_html,
)

Json: TypeAlias = dict[str, Any]
Runner: TypeAlias = Callable[[str], list[Json]]  # from Python to its outputs

# A stray double click or key must not turn a newcomer's page into source text, or delete it.
_LOCKED = {"deletable": False, "editable": False}


@dataclass(frozen=True)
class Cell:
    kind: str
    source: str
    outputs: Callable[[], list[Json]] = list  # drawn only for a notebook that is written
    is_locked: bool = True
    html: Callable[[], str] | None = None  # for a plain page, where Markdown takes no HTML

    def as_html(self) -> str:
        """Return a text cell as a page shows it outside a notebook."""
        return self.html() if self.html else to_html(with_plain_dollars(self.source))


def make_notebook(lesson: Lesson, course: Course, run: Runner | None = None) -> Json:
    """Return the notebook. With `run`, the optional Python cells show their output too."""
    cells = [_json(cell, number) for number, cell in enumerate(cells_of(lesson, course, run), 1)]
    for count, cell in enumerate((cell for cell in cells if cell.get("outputs")), 1):
        cell["execution_count"] = count
        for output in cell["outputs"]:
            if output["output_type"] == "execute_result":
                output["execution_count"] = count
    return {
        "nbformat": 4,
        "nbformat_minor": 5,
        "metadata": {
            "cardlab": {"format": FORMAT, "digest": digest(cells)},
            "kernelspec": {"name": "python3", "language": "python", "display_name": "Python 3"},
            "language_info": {"name": "python"},
        },
        "cells": cells,
    }


def digest_of(lesson: Lesson, course: Course) -> str:
    cells = cells_of(lesson, course, None)
    return digest([{"cell_type": cell.kind, "source": cell.source} for cell in cells])


def result(data: dict[str, str]) -> Json:
    return {"output_type": "execute_result", "data": data, "metadata": {}}


def _json(cell: Cell, number: int) -> Json:
    metadata = _LOCKED if cell.is_locked else {}
    made = {"cell_type": cell.kind, "id": f"cell-{number}", "metadata": metadata}
    code = {"execution_count": None, "outputs": cell.outputs()} if cell.kind == "code" else {}
    return {**made, "source": cell.source, **code}


def cells_of(lesson: Lesson, course: Course, run: Runner | None) -> Iterator[Cell]:
    heading, is_game = f"# {literal(lesson.title)}", lesson.id in course.game_ids
    back = link(course.page(LIBRARY), "← {}") if is_game else listings.way_back(lesson.id)
    if lesson.id == FIRST_PAGE:  # its exercises take turns on one table
        yield _text(heading)
        yield _call("start", "", partial(picture.still, lesson.tables[0]))
        tools = (link(course.page(each)) for each in REAL_TABLE)
        yield _text(" · ".join([listings.ways_on(course), *tools]))
        return
    yield _text(f"{back}\n\n{heading}")
    if lesson.id in course.lab_ids:  # its help comes from the kernel, which notes who has looked
        shown = (part for part in lesson.parts if not isinstance(part, Hint | Solution))
        yield from (_cell(part, course, run) for part in shown)
        yield _text(picture.lesson_end(lesson, course)["text/markdown"])
        return
    for_all, python = lesson.split_off_python() if lesson.tables else (lesson.parts, ())
    yield from (_cell(part, course, run) for part in _numbered(lesson, for_all))
    if lesson.task_ids:
        yield _text(what_was_learnt(lesson))
        yield _call("progress", lesson.id, partial(picture.lesson_end, lesson, course))
        yield _text(listings.other_ways(lesson, course))
    yield from (_cell(part, course, run) for part in python)  # most learners never get this far
    if is_game:
        following = course.game_ids[course.game_ids.index(lesson.id) + 1 :][:1]
        yield _text(" · ".join([back, *(link(course.page(each), "{} →") for each in following)]))


def _numbered(lesson: Lesson, parts: Iterable[Part]) -> list[Part]:
    """Put its number above each question of a test, by which the result names it."""
    numbered: list[Part] = []
    for part in parts:
        if lesson.is_test and isinstance(part, Exercise):
            number, total = lesson.exercises.index(part) + 1, len(lesson.exercises)
            place = say(N_("Question {number} of {total}."), number=number, total=total)
            if numbered and isinstance(before := numbered[-1], Prose):
                numbered[-1] = Prose(f"{before.markdown}\n\n**{place}**")
            else:
                numbered.append(Prose(f"**{place}**"))
        numbered.append(part)
    return numbered


def _cell(part: Part, course: Course, run: Runner | None) -> Cell:
    match part:
        case Prose(markdown):
            return _text(in_this_language(without_html(markdown), {*course.page_ids}))
        case Listing("library"):
            html = partial(library.as_html, course, {id: file_name(id) for id in course.game_ids})
            return Cell("markdown", library.as_markdown(course), html=html)
        case Listing("glossary"):
            return _text(listings.glossary(course))
        case Listing("reference"):
            return _call("reference", "", picture.standard_cards)
        case Listing("teacher"):
            return _call("teacher", "", picture.no_buttons)
        case Listing("practice"):
            return _call("practice", "", picture.no_puzzle)
        case Listing(tool) if tool in REAL_TABLE:
            return _call(tool, "", picture.no_tool)
        case Listing():
            return _call("progress", "", partial(picture.contents, course))
        case Code(python):
            return Cell("code", python, partial(run, python) if run else list, is_locked=False)
        case Hint() | Solution():
            raise ValueError("A lab's help has no cell.")
        case WholeGame(game, is_one_round):
            options = ["one_round=True"] if is_one_round else []
            return _call("play", game, partial(picture.poster, game), *options)
        case AnnotatedGame(""):
            return _call("replay", "", picture.empty_shelf)
        case AnnotatedGame(game_id):
            return _call("replay", game_id, lambda: picture.cover(course.game(game_id)))
        case table:
            return _call("exercise", table.id, partial(picture.still, table))


def _text(markdown: str) -> Cell:
    return Cell("markdown", markdown)


def _call(function: str, name: str, still: Callable[[], dict[str, str]], *options: str) -> Cell:
    """Return a cell in the one form that the script in widgets/labextension runs unasked."""
    arguments = [f'"{name}"', *options] if name else []
    if current() != "en":
        arguments.append(f'language="{current()}"')
    source = f"from cardlab import widgets; widgets.{function}({', '.join(arguments)})"
    return Cell("code", source, lambda: [result(still())])
