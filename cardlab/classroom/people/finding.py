"""This finds a class's files in a folder and in those within it. Links are never followed."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cardlab.classroom.hub import is_class_folder
from cardlab.learner import learners, progress
from cardlab.learner.roster import Roster
from cardlab.storage.typed import tidy

FIRST_NOTEBOOK, GLOSSARY = "start.ipynb", "glossary.ipynb"
_CLUTTER = "Thumbs.db", "desktop.ini", "__MACOSX"
_NO_HAND_INS = learners.OTHERS, "classroom"  # folders of a course folder


@dataclass(frozen=True)
class Found:
    path: Path  # a progress.json is found even where it is missing, for one who has not begun
    login: str = ""
    is_in_a_course: bool = False  # where a file that is no hand-in is nothing odd


def files_in(top: Path) -> Iterator[Found]:
    waiting = [(top, False)]
    while waiting:
        folder, is_in_a_course = waiting.pop()
        if login := login_of(folder):
            yield Found(folder / progress.NAME, login)
            if os.path.lexists(folder / learners.OTHERS):
                yield Found(folder / learners.OTHERS, login)
            continue
        try:
            paths = sorted(folder.iterdir())
        except OSError:  # on a hub, a teacher may read the progress and no more
            yield Found(folder / progress.NAME, is_in_a_course=is_in_a_course)
            continue
        names = {path.name for path in paths}
        if FIRST_NOTEBOOK in names:
            # It may have strayed here, so the hand-ins around it are still looked for.
            is_in_a_course |= is_a_course(names)
            yield from (Found(path) for path in _progress_files(folder))
            taken = FIRST_NOTEBOOK, progress.NAME, *(_NO_HAND_INS if is_a_course(names) else ())
            paths = [path for path in paths if path.name not in taken]
        for path in paths:
            if is_clutter(path.name):
                continue
            if path.is_dir() and not path.is_symlink():
                waiting.append((path, is_in_a_course))
            elif not is_in_a_course or path.suffix.lower() in (".json", ".zip"):
                yield Found(path, is_in_a_course=is_in_a_course)


def is_a_course(names: set[str]) -> bool:
    """Tell by the names in a folder whether someone learns in it."""
    return FIRST_NOTEBOOK in names and bool(names & {progress.NAME, learners.OTHERS, GLOSSARY})


def is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name in _CLUTTER


def login_of(folder: Path) -> str:
    """Return whose folder this is on a hub. Root named it, and its learner cannot rename it."""
    real = Path(os.path.realpath(folder))
    return tidy(real.name) if is_class_folder(real.parent) else ""


def _progress_files(course_folder: Path) -> Iterator[Path]:
    try:
        everyone = [each for each in Roster(course_folder).everyone() if not each.is_removed]
    except OSError:
        yield course_folder / progress.NAME
        return
    for learner in everyone:
        folder = course_folder / learner.folder.relative_to(learner.course_folder)
        is_real = not (folder.is_symlink() or folder.parent.is_symlink())
        if folder == course_folder or (is_real and os.path.lexists(folder / progress.NAME)):
            yield folder / progress.NAME
