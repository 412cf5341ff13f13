"""An edition is the part of a site that a teacher changes: notebooks, lessons and house rules."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from cardlab.course.lesson import Lesson
from cardlab.course.parts import Prose
from cardlab.course.prose import to_html
from cardlab.course.syllabus import read_course
from cardlab.game import GAMES
from cardlab.language import N_, languages, say, speaking
from cardlab.learner.own_lessons import OwnLessons
from cardlab.learner.verdicts import proof_of_sound
from cardlab.pages.notebooks.links import file_name
from cardlab.pages.notebooks.notebook import Json, make_notebook
from cardlab.records.house_rules import SavedRules
from cardlab.site.archives import Files
from cardlab.storage.folders import home

LISTINGS = "api/contents"
_PICTURE = re.compile(r'<img src="([^":]+\.(?i:png|jpe?g|gif|svg|webp))"')
_LONG_AGO = "2000-01-01T00:00:00Z"  # a date of building would make each build another edition


@dataclass
class Own:
    """This is what a teacher adds to the course. Nothing else of their folder is published."""

    folder: Path | None = None
    files: Files = field(default_factory=dict)  # which the kernel finds in its course folder
    pictures: Files = field(default_factory=dict)
    titles: list[str] = field(default_factory=list)

    @staticmethod
    def of_the_course_folder() -> "Own":
        """Raise `ValueError` for a lesson or rules with a mistake, rather than leave them out."""
        if not (folder := home()).is_dir():
            raise ValueError(say(N_("There is no folder {folder}."), folder=folder))
        lessons, rules = OwnLessons(folder).proved(), [*map(SavedRules, GAMES)]
        problems = [*lessons.problems, *(problem for each in rules for problem in each.problems)]
        if problems:
            raise ValueError("\n".join(dict.fromkeys(problems)))
        own, saved = Own(folder), [each for of_a_game in rules for each in of_a_game.saved]
        for path in (*lessons.lessons, *(each.path for each in saved)):
            own.files[path.relative_to(folder).as_posix()] = path.read_bytes()
        for path, lesson in lessons.lessons.items():
            place, proof = proof_of_sound(path)  # or each browser would prove it at each visit
            own.files[place.relative_to(folder).as_posix()] = proof
            own.pictures |= {
                name: (folder / name).read_bytes() for name in _pictures(lesson, folder)
            }
        own.titles = [each.title for each in lessons.lessons.values()] + [
            each.name for each in saved
        ]
        return own

    def lessons(self) -> list[Lesson]:
        return [*OwnLessons(self.folder).lessons.values()] if self.folder else []


def _pictures(lesson: Lesson, folder: Path) -> Iterator[str]:
    """Yield the pictures in the course folder that the lesson shows."""
    html = "".join(to_html(part.markdown) for part in lesson.parts if isinstance(part, Prose))
    for address in _PICTURE.findall(html):
        path = (folder / unquote(unescape(address))).resolve()
        if path.is_file() and path.is_relative_to(folder.resolve()):
            yield path.relative_to(folder.resolve()).as_posix()


@dataclass(frozen=True)
class Page:
    lesson: Lesson
    language: str
    notebook: Json

    @property
    def file(self) -> str:
        return file_name(self.lesson.id, self.language)


def pages_of(own: Own) -> Iterator[Page]:
    for language in languages():
        with speaking(language):
            course = read_course()
            lessons = [*course.pages, *own.lessons()]
            made = [Page(each, language, make_notebook(each, course)) for each in lessons]
        yield from made


def trusted(notebook: Json) -> bytes:
    """JupyterLite has no signatures, and shows the pictures of cells that are marked like this."""
    cells = [
        cell | {"metadata": cell["metadata"] | {"trusted": True}} if "outputs" in cell else cell
        for cell in notebook["cells"]
    ]
    return json.dumps(notebook | {"cells": cells}, ensure_ascii=False).encode()


def with_listings(contents: Files) -> Files:
    """Return the files where JupyterLite looks for them, and its listing of each folder."""
    folders: dict[PurePosixPath, dict[str, Json]] = defaultdict(dict)
    for name, content in contents.items():
        path = PurePosixPath(name)
        kind = "notebook" if path.suffix == ".ipynb" else "file"
        folders[path.parent][path.name] = _entry(path, kind, len(content))
        for folder in path.parents[:-1]:
            folders[folder.parent][folder.name] = _entry(folder, "directory", 0)
    return {f"files/{name}": content for name, content in contents.items()} | {
        str(LISTINGS / folder / "all.json"): json.dumps({"content": [*listed.values()]}).encode()
        for folder, listed in folders.items()
    }


def _entry(path: PurePosixPath, kind: str, size: int) -> Json:
    dates = {"created": _LONG_AGO, "last_modified": _LONG_AGO}
    unread = {"content": None, "format": None, "mimetype": None, "writable": True}
    return {"name": path.name, "path": str(path), "type": kind, "size": size, **dates, **unread}
