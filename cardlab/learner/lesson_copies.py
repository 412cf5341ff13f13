"""This module copies a lesson into the course folder, where another may have its id already."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, count
from pathlib import Path

from cardlab.course.lesson import Lesson, read_lesson
from cardlab.language import N_, say
from cardlab.records.lines import Line
from cardlab.storage.atomic import write_bytes
from cardlab.storage.folders import first_free, numbered, place_for
from cardlab.storage.seals import mark_of, read_sealed, write_sealed
from cardlab.storage.text import read_text, split_lines

EARLIER = "earlier"  # the folder for copies that gave way to a corrected lesson from another file
_LONGEST_STEM = 40  # of an id that gets a number


def copy_in(source: Path, folder: Path, here: Mapping[Path, Lesson]) -> tuple[Path, str]:
    """Return where the copy is, and a notice. `here` are the folder's lessons by their files."""
    lesson, text = read_lesson(source), read_text(source)
    mark = mark_of("lesson", source.resolve(), lesson.id)
    namesakes = {path: each for path, each in here.items() if _shares_id(each, lesson)}

    def copy_as(lesson_id: str) -> bytes:
        return (text if lesson_id == lesson.id else _with_id(text, lesson_id)).encode()

    def notice(lesson_id: str) -> str:
        holder = next((each for each in here.values() if each.id == lesson.id), None)
        if lesson_id == lesson.id or not holder:
            return ""
        told = N_("“{title}” has the id {id} already, and was kept. This lesson has the id {new}.")
        return say(told, title=holder.title, id=lesson.id, new=lesson_id)

    copies = {path: read_sealed(path) for path in namesakes}
    for path, each in namesakes.items():
        if copies[path].content in (source.read_bytes(), copy_as(each.id)):
            return path, notice(each.id)
    for path, each in sorted(namesakes.items(), key=lambda pair: copies[pair[0]].mark != mark):
        is_same_file = copies[path].mark == mark
        if (_is_related if is_same_file else _is_corrected)(lesson, each):
            if not copies[path].is_unedited:
                problem = N_(
                    "{path} has the same id, and edits of its own. Move it, or change the id."
                )
                raise ValueError(say(problem, path=path))
            told = notice(each.id) if is_same_file else _set_aside(path)
            write_sealed(path, copy_as(each.id), mark)
            return path, told
    taken = {each.id for each in here.values()}
    free_id = next(each for each in _ids_like(lesson.id) if each not in taken)
    folder.mkdir(parents=True, exist_ok=True)
    write_sealed(path := first_free(numbered(folder / f"{free_id}.md")), copy_as(free_id), mark)
    return path, notice(free_id)


def _ids_like(lesson_id: str) -> Iterator[str]:
    return chain([lesson_id], (f"{_stem(lesson_id)}-{number}" for number in count(2)))


def _stem(lesson_id: str) -> str:
    return lesson_id[:_LONGEST_STEM].rstrip("-")


def _shares_id(copy: Lesson, lesson: Lesson) -> bool:
    """Tell whether the copy has the lesson's id, or that id with a number."""
    has_a_number = re.fullmatch(rf"{re.escape(_stem(lesson.id))}-\d+", copy.id)
    return copy.id == lesson.id or bool(has_a_number)


def _with_id(text: str, lesson_id: str) -> str:
    lines = split_lines(text)
    place = next(at for at, line in enumerate(lines) if Line.read(line, at).key == "id")
    return "\n".join([*lines[:place], f"id: {lesson_id}", *lines[place + 1 :]])


def _is_related(new: Lesson, old: Lesson) -> bool:
    """A file may be worked on in any way, but another lesson may also be saved over it."""
    return new.title == old.title or not {*new.task_ids}.isdisjoint(old.task_ids)


def _is_corrected(new: Lesson, old: Lesson) -> bool:
    """A lesson that is sent again, under another name, must find its learner's progress."""
    starts = {each.id: each.start for each in new.exercises}
    has_a_position = any(starts.get(each.id) == each.start for each in old.exercises)
    has_all_tasks = {*old.task_ids} <= {*new.task_ids}
    is_named_alike = (new.id, new.title) == (old.id, old.title)
    return is_named_alike and has_all_tasks and (has_a_position or not old.exercises)


def _set_aside(path: Path) -> str:
    (folder := path.parent / EARLIER).mkdir(exist_ok=True)
    content = path.read_bytes()
    write_bytes(kept := place_for(content, numbered(folder / path.name)), content)
    return say(
        N_("This is another form of a lesson that you have. That one is now {path}."), path=kept
    )
