"""What progress is made of, and its form in a file.

A key that is not known here counts as damage, since the next change would drop it in silence.
"""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from cardlab.learner.first_answer import First, inferred, read_first
from cardlab.storage.versioned import NewerFormat

FORMAT = 3
MASTERED = 6  # the highest level of a rule
_RECENT = 5  # puzzles whose outcome is kept, for each rule
_MOST = 10**9  # of any count


class Damaged(ValueError):
    pass


@dataclass
class Entry:
    solved: bool = False
    attempts: int = 0  # answers given, right or wrong
    hints: int = 0  # steps of help taken, the answer included
    mistakes: dict[str, int] = field(default_factory=dict)  # by rule id
    wrong: dict[str, int] = field(default_factory=dict)  # by the answer; see wrong_answers.py
    first: First = field(default_factory=First)

    @property
    def was_ever_solved(self) -> bool:
        """A reset clears `solved`, but each answer that is not a wrong one was right."""
        if self.first.is_inferred and self.mistakes and not self.wrong:
            return self.solved  # format 1 did not count wrong answers
        return self.solved or sum(self.wrong.values()) < self.attempts

    def add(self, attempts: int, hints: int, mistakes: Iterable[str], wrong: Iterable[str]) -> None:
        self.attempts, self.hints = _plus(self.attempts, attempts), _plus(self.hints, hints)
        for counts, keys in ((self.mistakes, mistakes), (self.wrong, wrong)):
            for key in keys:
                counts[key] = _plus(counts.get(key, 0), 1)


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
            self.right = _plus(self.right, 1)
            self.level += self.level < 2 * (grade + 1)
        else:
            self.missed = _plus(self.missed, 1)
            self.level = max(0, self.level - 2)
        self.recent = (self.recent + "-+"[is_right])[-_RECENT:]

    def take_back(self, is_right: bool) -> None:
        if is_right:
            self.right = max(0, self.right - 1)
        else:
            self.missed = max(0, self.missed - 1)


@dataclass
class Progress:
    exercises: dict[str, Entry] = field(default_factory=dict)
    last: str = ""  # the id of the exercise last worked on
    name: str = ""
    source: str = ""  # random; it tells a later hand-in of this progress from a namesake's
    practice: dict[str, Tally] = field(default_factory=dict)  # by rule id
    puzzles: dict[str, First] = field(default_factory=dict)  # from a class seed; each counts once
    problem: str = ""  # what the learner must be told about the file

    @property
    def is_begun(self) -> bool:
        return bool(self.exercises or self.practice)

    def solved(self, ids: Iterable[str]) -> int:
        return sum(self.exercises.get(each, Entry()).solved for each in ids)


def to_stored(progress: Progress) -> dict[str, object]:
    whose = {"last": progress.last, "name": progress.name, "source": progress.source}
    work = work_to_stored(progress.exercises, progress.practice, progress.puzzles)
    return {key: each for key, each in work.items() if each or key == "exercises"} | whose


def work_to_stored(
    exercises: dict[str, Entry], practice: dict[str, Tally], puzzles: dict[str, First]
) -> dict[str, object]:
    return {
        "exercises": {
            name: vars(entry) | {"first": entry.first.to_stored()}
            for name, entry in exercises.items()
        },
        "practice": {rule: asdict(tally) for rule, tally in practice.items()},
        "puzzles": {name: first.to_stored() for name, first in puzzles.items()},
    }


def from_stored(stored: object) -> Progress:
    match stored:
        case {"format": int(version)} if version > FORMAT:
            raise NewerFormat
        case {"format": 1, "exercises": entries, "last": str(last), **rest} if not rest:
            return Progress(read_entries(entries), last)
        case {"format": 2 | 3, "exercises": entries, "last": str(last), **rest}:
            practice = read_tallies(rest.pop("practice", {}))
            puzzles = read_puzzles(rest.pop("puzzles", {}))
            match rest:
                case {"name": str(name), "source": str(source), **more} if not more:
                    return Progress(read_entries(entries), last, name, source, practice, puzzles)
    raise Damaged


def read_entries(stored: object) -> dict[str, Entry]:
    if not isinstance(stored, dict):
        raise Damaged
    return {each: _entry(entry) for each, entry in stored.items()}


def read_tallies(stored: object) -> dict[str, Tally]:
    if not isinstance(stored, dict):
        raise Damaged
    return {rule: _tally(tally) for rule, tally in stored.items()}


def read_puzzles(stored: object) -> dict[str, First]:
    if not isinstance(stored, dict):
        raise Damaged
    return {name: _first(first) for name, first in stored.items()}


def _first(stored: object) -> First:
    if (first := read_first(stored)) is None:
        raise Damaged
    return first


def _entry(stored: object) -> Entry:
    match stored:
        case {"solved": bool(solved), "attempts": tries, "hints": hints, **rest}:
            rules, wrong = rest.pop("mistakes", None), rest.pop("wrong", {})  # new in format 2
            if isinstance(rules, dict) and isinstance(wrong, dict) and {*rest} <= {"first"}:
                counts = tries, hints, *rules.values(), *wrong.values()
                if _are_counts(*counts):
                    first = _first(rest["first"]) if rest else inferred(tries, hints, rules, wrong)
                    return Entry(solved, tries, hints, rules, wrong, first)
    raise Damaged


def _tally(stored: object) -> Tally:
    match stored:
        case {"right": right, "missed": missed, "level": level, "recent": str(recent), **rest}:
            are_counts = _are_counts(right, missed, level) and level <= MASTERED
            if are_counts and len(recent) <= _RECENT and not recent.strip("+-") and not rest:
                return Tally(right, missed, level, recent)
    raise Damaged


def _are_counts(*values: object) -> bool:
    return all(type(each) is int and 0 <= each <= _MOST for each in values)


def _plus(count: int, more: int) -> int:
    return min(count + more, _MOST)
