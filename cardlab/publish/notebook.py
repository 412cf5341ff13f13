"""A lesson as a notebook."""

import hashlib
import json
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from cardlab.course.lesson import (
    AnnotatedGame,
    Code,
    Contents,
    Lesson,
    Library,
    Part,
    Prose,
    WholeGame,
)
from cardlab.course.syllabus import Course
from cardlab.language import N_, _, say
from cardlab.publish.picture import cover, empty_shelf, poster, still

FORMAT = 1
Json: TypeAlias = dict[str, Any]
Runner: TypeAlias = Callable[[str], list[Json]]  # from Python to its outputs

# A stray double click or key must not turn a newcomer's page into source text, or delete it.
_LOCKED = {"deletable": False, "editable": False}


def file_name(lesson: Lesson) -> str:
    return f"{lesson.id}.ipynb"


def make_notebook(lesson: Lesson, course: Course, run: Runner | None = None) -> Json:
    """With `run`, the optional Python cells show their output too."""
    parts = [Prose(f"# {lesson.title}"), *lesson.parts]
    if lesson in course.lessons:
        # The way on comes before any optional Python, which most learners will not scroll past.
        last = parts.index(lesson.exercises[-1]) + 1 if lesson.exercises else len(parts)
        parts.insert(last, Prose(_way_on(lesson, course)))
    if lesson.id in course.game_ids:
        parts[0] = Prose(f"{_link(course.library_page, '← {}')}\n\n# {lesson.title}")
        parts.append(Prose(_next_game(lesson, course)))
    elif lesson is not course.first_page:
        parts[0] = Prose(f"{_link_back(course)}\n\n# {lesson.title}")
    cells = [_cell(part, course, run) for part in parts]
    for number, cell in enumerate(cells, 1):
        cell["id"] = f"cell-{number}"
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


def digest(cells: list[Json]) -> str:
    """Of what a person can edit. Running a notebook changes outputs and may add an empty cell."""
    sources = [(cell["cell_type"], text) for cell in cells if (text := "".join(cell["source"]))]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()


def result(data: dict[str, str]) -> Json:
    return {"output_type": "execute_result", "data": data, "metadata": {}}


def _cell(part: Part, course: Course, run: Runner | None) -> Json:
    match part:
        case Prose(markdown):
            return {"cell_type": "markdown", "metadata": _LOCKED, "source": markdown}
        case Contents():
            return _cell(Prose("\n".join(_contents(course))), course, run)
        case Library():
            return _cell(Prose("\n".join(_library(course))), course, run)
        case Code(python):
            source, metadata, outputs = python, {}, run(python) if run else []
        # The script in widgets/labextension runs a cell unasked only if it is exactly one of these.
        case WholeGame(game):
            source = f'from cardlab import widgets; widgets.play("{game}")'
            metadata, outputs = _LOCKED, [result(poster(game))]
        case AnnotatedGame(""):
            source = "from cardlab import widgets; widgets.replay()"
            metadata, outputs = _LOCKED, [result(empty_shelf())]
        case AnnotatedGame(game_id):
            source = f'from cardlab import widgets; widgets.replay("{game_id}")'
            metadata, outputs = _LOCKED, [result(cover(course.game(game_id)))]
        case exercise:
            source = f'from cardlab import widgets; widgets.exercise("{exercise.id}")'
            metadata, outputs = _LOCKED, [result(still(exercise))]
    cell = {"cell_type": "code", "execution_count": None, "metadata": metadata, "source": source}
    return {**cell, "outputs": outputs}


def _contents(course: Course) -> Iterator[str]:
    for track in course.tracks:
        yield from _list(track.title, [*track.lessons, track.play_page])
    yield from _list(_("Watch and replay"), [course.library_page, course.own_games_page])


def _library(course: Course) -> Iterator[str]:
    for track in course.tracks:
        yield from _list(track.title, [*map(course.game_page, track.game_ids)])


def _list(title: str, pages: list[Lesson]) -> Iterator[str]:
    yield f"- **{title}**"
    for number, page in enumerate(pages, 1):
        yield f"  {number}. {_link(page)}: {page.summary}"


def _link(page: Lesson, form: str = "{}") -> str:
    return f"[{form.format(page.title)}]({file_name(page)})"


def _next_game(page: Lesson, course: Course) -> str:
    following = course.game_ids[course.game_ids.index(page.id) + 1 :][:1]
    onward = [_link(course.game_page(each), "{} →") for each in following]
    return " · ".join([_link(course.library_page, "← {}"), *onward])


def _link_back(course: Course) -> str:
    title = _("All lessons")
    return f"[← {title}]({file_name(course.first_page)})"


def _way_on(lesson: Lesson, course: Course) -> str:
    pages = [page for track in course.tracks for page in (*track.lessons, track.play_page)]
    following = pages[pages.index(lesson) + 1]
    end, onward = (
        _("That is the end of this lesson"),
        say(N_("Next: {title}"), title=following.title),
    )
    return f"## {end}\n\n{_link_back(course)} · [{onward} →]({file_name(following)})"
