"""What a learner has done, in progress.json in their folder.

Every change reads the file afresh under a lock and replaces it whole, so notebooks that are open
at once lose nothing of each other's, and a kernel that is killed loses at most its last change.
"""

import json
import os
import secrets
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Protocol

from filelock import FileLock, Timeout

from cardlab.course import learners
from cardlab.language import N_, _, cause_of, say
from cardlab.records.text import read_text, write_text

FORMAT = 2
NAME = "progress.json"
MEGABYTES = 5
MASTERED = 6  # the highest level of a rule
_RECENT = 5  # puzzles whose outcome is kept, for each rule
_DAMAGED = "progress-damaged-{}.json"
_LOCK_SECONDS = 5
_MOST = 10**9  # of any count


@dataclass
class Entry:
    solved: bool = False
    attempts: int = 0  # answers given, right or wrong
    hints: int = 0  # steps of help taken, the answer included
    mistakes: dict[str, int] = field(default_factory=dict)  # by rule id
    wrong: dict[str, int] = field(default_factory=dict)  # by the answer; see wrong_answers.py


@dataclass
class Tally:
    """The puzzles of one rule. It stays this size however many are played."""

    right: int = 0
    missed: int = 0
    level: int = 0  # of mastery: two steps for each grade
    recent: str = ""  # the latest last; + is right and - is missed

    def add(self, grade: int, is_right: bool) -> None:
        """Grades count from 0. A puzzle cannot raise the level past its own grade."""
        if is_right:
            self.right += 1
            self.level += self.level < 2 * (grade + 1)
        else:
            self.missed += 1
            self.level = max(0, self.level - 2)
        self.recent = (self.recent + "-+"[is_right])[-_RECENT:]


@dataclass
class Progress:
    exercises: dict[str, Entry] = field(default_factory=dict)
    last: str = ""  # the id of the exercise last worked on
    name: str = ""
    source: str = ""  # random; it tells a later hand-in of this progress from a namesake's
    practice: dict[str, Tally] = field(default_factory=dict)  # by rule id
    problem: str = ""  # what the learner must be told about the file

    @property
    def is_begun(self) -> bool:
        return bool(self.exercises or self.practice)

    def solved(self, ids: Iterable[str]) -> int:
        return sum(self.exercises.get(each, Entry()).solved for each in ids)


class NewerFormat(Exception):
    pass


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
        entry.attempts += attempts
        entry.hints += hints
        entry.mistakes = dict(Counter(entry.mistakes) + Counter(mistakes))
        entry.wrong = dict(Counter(entry.wrong) + Counter(wrong))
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
                stored = {"format": FORMAT, **asdict(progress)}
                del stored["problem"]
                if not progress.practice:
                    del stored["practice"]
                write_text(path, json.dumps(stored, indent=1, ensure_ascii=False) + "\n")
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
        return from_stored(json.loads(read_text(path, MEGABYTES)))
    except FileNotFoundError:
        return Progress()
    except RecursionError:
        raise ValueError from None


def from_stored(stored: object) -> Progress:
    match stored:
        case {"format": int(version)} if version > FORMAT:
            raise NewerFormat
        case {"format": 1, "exercises": entries, "last": str(last), **rest} if not rest:
            return Progress(read_entries(entries), last)
        case {"format": 2, "exercises": entries, "last": str(last), **rest}:
            match rest:
                case {"name": str(name), "source": str(source), **more} if {*more} <= {"practice"}:
                    practice = read_tallies(more.get("practice", {}))
                    return Progress(read_entries(entries), last, name, source, practice)
    raise ValueError


def read_entries(stored: object) -> dict[str, Entry]:
    if not isinstance(stored, dict):
        raise ValueError
    return {each: _entry(entry) for each, entry in stored.items()}


def _entry(stored: object) -> Entry:
    match stored:
        case {"solved": bool(solved), "attempts": tries, "hints": hints, **rest}:
            rules, wrong = rest.get("mistakes"), rest.get("wrong", {})  # format 1 has no "wrong"
            if isinstance(rules, dict) and isinstance(wrong, dict):
                counts = tries, hints, *rules.values(), *wrong.values()
                if _are_counts(*counts):
                    return Entry(solved, tries, hints, rules, wrong)
    raise ValueError


def read_tallies(stored: object) -> dict[str, Tally]:
    if not isinstance(stored, dict):
        raise ValueError
    return {rule: _tally(tally) for rule, tally in stored.items()}


def _tally(stored: object) -> Tally:
    match stored:
        case {"right": right, "missed": missed, "level": level, "recent": str(recent)}:
            are_counts = _are_counts(right, missed, level) and level <= MASTERED
            if are_counts and len(recent) <= _RECENT and not recent.strip("+-"):
                return Tally(right, missed, level, recent)
    raise ValueError


def _are_counts(*values: object) -> bool:
    return all(type(each) is int and 0 <= each <= _MOST for each in values)


def _set_aside(path: Path) -> Path:
    names = (path.with_name(_DAMAGED.format(number)) for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))


def _was_damaged(path: Path) -> str:
    problem = N_("Your progress file was damaged, so a new one was begun. The old one is {file}.")
    return say(problem, file=path.name)


def _not_kept(cause: str) -> str:
    return say(N_("Your progress is not kept: {cause}. The lessons still work."), cause=cause)
