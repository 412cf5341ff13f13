"""What a learner has done, in progress.json in their folder.

Every change reads the file afresh under a lock and replaces it whole, so notebooks that are open
at once lose nothing of each other's, and a kernel that is killed loses at most its last change.
"""

import json
import os
import secrets
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from typing import Any, Protocol

from filelock import FileLock, Timeout

from cardlab.language import N_, _, cause_of, say
from cardlab.learner import learners
from cardlab.learner.progress_format import (
    Entry,
    NewerFormat,
    Progress,
    Tally,
    from_stored,
    to_stored,
)
from cardlab.storage.atomic import write_text
from cardlab.storage.folders import first_free
from cardlab.storage.stored import read_json
from cardlab.storage.text import read_text

NAME = "progress.json"
MEGABYTES = 5
_DAMAGED = "progress-damaged-{}.json"
_LOCK_SECONDS = 5


class Ledger(Protocol):
    """Where a table keeps what the learner does: this module, or an `Unkept`."""

    def load(self) -> Progress: ...

    @property
    def note(self) -> Callable[..., Progress]: ...


class Unkept:
    """For play that is no learner's work. It lists the changes, and stores none."""

    def __init__(self) -> None:
        self.changes: list[dict[str, Any]] = []

    def load(self) -> Progress:
        return Progress()

    def note(self, _exercise_id: str, **change: Any) -> Progress:
        self.changes.append(change)
        return Progress()


def load(folder: Path | None = None) -> Progress:
    """By default, that of the learner who is at work."""
    folder = folder or learners.current()
    try:
        progress = _read(folder / NAME)
    except (OSError, ValueError, NewerFormat):
        return _change(None, folder)  # which sets a damaged file aside, or says what is in the way
    if not os.access(folder, os.W_OK):
        progress.problem = _not_kept(_("the folder is read-only"))
    return progress


def note(
    exercise_id: str,
    *,
    solved: bool = False,
    attempts: int = 0,
    hints: int = 0,
    mistakes: Iterable[str] = (),
    wrong: Iterable[str] = (),
) -> Progress:
    def add(progress: Progress) -> None:
        entry = progress.exercises.setdefault(exercise_id, Entry())
        entry.solved |= solved
        entry.add(attempts, hints, mistakes, wrong)
        progress.last = exercise_id

    return _change(add)


def note_puzzle(rule: str, grade: int, is_right: bool) -> Progress:
    return _change(lambda done: done.practice.setdefault(rule, Tally()).add(grade, is_right))


def reset(ids: Iterable[str]) -> Progress:
    """Mark exercises as not solved. Their attempts, hints and mistakes did happen, and stay."""

    def unsolve(progress: Progress) -> None:
        for each in progress.exercises.keys() & ids:
            progress.exercises[each].solved = False

    return _change(unsolve)


def rename(name: str) -> Progress:
    return _change(lambda progress: setattr(progress, "name", name))


def set_aside_notices() -> list[str]:
    """One for each damaged file, for as long as it lies in the folder."""
    return [_was_damaged(path) for path in sorted(learners.current().glob(_DAMAGED.format("*")))]


def _change(edit: Callable[[Progress], None] | None, folder: Path | None = None) -> Progress:
    path = (folder or learners.current()) / NAME
    try:
        with FileLock(path.with_name(f".{NAME}.lock"), timeout=_LOCK_SECONDS):
            try:
                progress = _read(path)
            except ValueError:
                progress = Progress(problem=_was_damaged(_set_aside(path)))
            if edit:
                edit(progress)
                progress.source = progress.source or secrets.token_hex(8)
                text = json.dumps(to_stored(progress), indent=1, ensure_ascii=False)
                write_text(path, text + "\n")
            return progress
    except NewerFormat:
        cause = say(N_("{file} is from a newer cardlab"), file=NAME)
    except Timeout:
        cause = say(N_("another program is holding {file}"), file=NAME)
    except OSError as error:
        cause = cause_of(error)
        cause = cause if os.access(path.parent, os.W_OK) else _("the folder is read-only")
    return Progress(problem=_not_kept(cause))


def _read(path: Path) -> Progress:
    """Raises `ValueError` if the file is damaged."""
    try:
        return from_stored(read_json(read_text(path, MEGABYTES)))
    except FileNotFoundError:
        return Progress()


def _set_aside(path: Path) -> Path:
    names = (path.with_name(_DAMAGED.format(number)) for number in count(1))
    return path.rename(first_free(names))


def _was_damaged(path: Path) -> str:
    problem = N_("Your progress file was damaged, so a new one was begun. The old one is {file}.")
    return say(problem, file=path.name)


def _not_kept(cause: str) -> str:
    return say(N_("Your progress is not kept: {cause}. The lessons still work."), cause=cause)
