"""What a learner has done, in progress.json in their folder.

Every change reads the file afresh under a lock and replaces it whole, so notebooks that are open
at once lose nothing of each other's, and a kernel that is killed loses at most its last change.
"""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from cardlab.language import N_, _, cause_of, say
from cardlab.records.house_rules import home
from cardlab.records.text import read_text, write_text

FORMAT = 1
NAME = "progress.json"
_DAMAGED = "progress-damaged-{}.json"
_LOCK_SECONDS = 5


@dataclass
class Entry:
    solved: bool = False
    attempts: int = 0  # answers given, right or wrong
    hints: int = 0  # steps of help taken, the answer included
    mistakes: dict[str, int] = field(default_factory=dict)  # by rule id


@dataclass
class Progress:
    exercises: dict[str, Entry] = field(default_factory=dict)
    last: str = ""  # the id of the exercise last worked on
    problem: str = ""  # what the learner must be told about the file

    def solved(self, ids: Iterable[str]) -> int:
        return sum(self.exercises.get(each, Entry()).solved for each in ids)


class _NewerFormat(Exception):
    pass


def load() -> Progress:
    try:
        progress = _read(home() / NAME)
    except (OSError, ValueError, _NewerFormat):
        return _change(None)  # which sets a damaged file aside, or says what is in the way
    if not os.access(home(), os.W_OK):
        progress.problem = _not_kept(_("the folder is read-only"))
    return progress


def note(
    exercise_id: str,
    *,
    solved: bool = False,
    attempts: int = 0,
    hints: int = 0,
    mistakes: Iterable[str] = (),
) -> Progress:
    def add(progress: Progress) -> None:
        entry = progress.exercises.setdefault(exercise_id, Entry())
        entry.solved |= solved
        entry.attempts += attempts
        entry.hints += hints
        entry.mistakes = dict(Counter(entry.mistakes) + Counter(mistakes))
        progress.last = exercise_id

    return _change(add)


def reset(ids: Iterable[str]) -> Progress:
    """Mark exercises as not solved. Their attempts, hints and mistakes did happen, and stay."""

    def unsolve(progress: Progress) -> None:
        for each in progress.exercises.keys() & ids:
            progress.exercises[each].solved = False

    return _change(unsolve)


def set_aside_notices() -> list[str]:
    """One for each damaged file, for as long as it lies in the folder."""
    return [_was_damaged(path) for path in sorted(home().glob(_DAMAGED.format("*")))]


def _change(edit: Callable[[Progress], None] | None) -> Progress:
    path = home() / NAME
    try:
        with FileLock(path.with_name(f".{NAME}.lock"), timeout=_LOCK_SECONDS):
            try:
                progress = _read(path)
            except ValueError:
                progress = Progress(problem=_was_damaged(_set_aside(path)))
            if edit:
                edit(progress)
                stored = {"format": FORMAT, **asdict(progress)}
                del stored["problem"]
                write_text(path, json.dumps(stored, indent=1, ensure_ascii=False) + "\n")
            return progress
    except _NewerFormat:
        cause = say(N_("{file} is from a newer cardlab"), file=NAME)
    except Timeout:
        cause = say(N_("another program is holding {file}"), file=NAME)
    except OSError as error:
        cause = cause_of(error)
        cause = cause if os.access(home(), os.W_OK) else _("the folder is read-only")
    return Progress(problem=_not_kept(cause))


def _read(path: Path) -> Progress:
    """Raises `ValueError` if the file is damaged."""
    try:
        stored = json.loads(read_text(path, megabytes=5))
    except FileNotFoundError:
        return Progress()
    except RecursionError:
        raise ValueError from None
    match stored:
        case {"format": int(version)} if version > FORMAT:
            raise _NewerFormat
        case {"format": 1, "exercises": dict(entries), "last": str(last), **rest} if not rest:
            return Progress({each: _entry(entry) for each, entry in entries.items()}, last)
    raise ValueError


def _entry(stored: object) -> Entry:
    match stored:
        case {"solved": bool(solved), "attempts": tries, "hints": hints, "mistakes": dict(wrong)}:
            if all(type(each) is int and each >= 0 for each in (tries, hints, *wrong.values())):
                return Entry(solved, tries, hints, wrong)
    raise ValueError


def _set_aside(path: Path) -> Path:
    names = (path.with_name(_DAMAGED.format(number)) for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))


def _was_damaged(path: Path) -> str:
    problem = N_("Your progress file was damaged, so a new one was begun. The old one is {file}.")
    return say(problem, file=path.name)


def _not_kept(cause: str) -> str:
    return say(N_("Your progress is not kept: {cause}. The lessons still work."), cause=cause)
