"""Whose turn it is at a shared computer. Each learner's progress has a folder of its own.

The first learner's is the course folder itself, and the others' are learners/2, learners/3, …
"""

import os
from itertools import count
from pathlib import Path

from cardlab.language import N_, say
from cardlab.storage.atomic import write_text
from cardlab.storage.folders import first_free, home
from cardlab.storage.text import read_text
from cardlab.storage.typed import tidy

LONGEST_NAME = 60
OTHERS = "learners"
_CURRENT = ".learner"  # holds the number of the learner who is at work


def hub_user() -> str:
    """On a hub, the login says who is learning."""
    return os.environ.get("JUPYTERHUB_USER", "")


def folders(course_folder: Path | None = None) -> list[Path]:
    first = course_folder or home()
    others = (path for path in (first / OTHERS).glob("*") if path.name.isdecimal())
    return [first, *sorted(filter(Path.is_dir, others), key=lambda path: int(path.name))]


def current() -> Path:
    try:
        number = read_text(home() / _CURRENT).strip()
    except (OSError, ValueError):
        return home()
    return next((path for path in folders()[1:] if path.name == number), home())


def choose(folder: Path) -> None:
    write_text(home() / _CURRENT, "1" if folder == home() else folder.name)


def add() -> Path:
    folder = first_free(home() / OTHERS / str(number) for number in count(2))
    folder.mkdir(parents=True)
    return folder


def checked_name(typed: str) -> str:
    if not 0 < len(name := tidy(typed)) <= LONGEST_NAME:
        raise ValueError(say(N_("Type a name of 1 to {most} letters."), most=LONGEST_NAME))
    return name
