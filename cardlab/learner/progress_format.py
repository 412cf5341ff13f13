"""Progress is made of these records, and has this form in a file.

A key that is not known here counts as damage, since the next change would drop it in silence.
"""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Annotated, ClassVar, TypeAlias

from cardlab.learner.first_answer import First, inferred
from cardlab.storage.versioned import Format

MASTERED = 6  # the highest level of a rule
_RECENT = 5  # puzzles whose outcome is kept, for each rule
MOST = 10**9  # of any count

Count: TypeAlias = Annotated[int, lambda count: 0 <= count <= MOST]
# How much of the counts came from each other source, such as another device; see merging.py.
Carried: TypeAlias = dict[str, dict[str, Count]]
_Level: TypeAlias = Annotated[int, lambda level: 0 <= level <= MASTERED]
_Outcomes: TypeAlias = Annotated[str, lambda signs: len(signs) <= _RECENT and not signs.strip("+-")]


@dataclass
class Entry:
    """An entry holds what a learner has done in one exercise."""

    optional_keys = ("wrong", "first")  # new in formats 2 and 3

    solved: bool = False
    attempts: Count = 0  # answers given, right or wrong
    hints: Count = 0  # steps of help taken, the answer included
    mistakes: dict[str, Count] = field(default_factory=dict)  # by rule id
    wrong: dict[str, Count] = field(default_factory=dict)  # by the answer; see wrong_answers.py
    first: First = field(default_factory=First)

    def fill_in(self, stored: Mapping[str, object]) -> None:
        """Infer the first answer from the counts, if the file has none."""
        if "first" not in stored:
            self.first = inferred(self.attempts, self.hints, self.mistakes, self.wrong)

    @property
    def was_ever_solved(self) -> bool:
        """Return whether any answer was right, even if a reset has cleared `solved` since."""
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
    """A tally counts the puzzles of one rule, and stays this size however many are played."""

    right: Count = 0
    missed: Count = 0
    level: _Level = 0  # of mastery: two steps for each grade
    recent: _Outcomes = ""  # the latest last; + is right and - is missed

    def add(self, grade: int, is_right: bool) -> None:
        """Count a puzzle, which cannot raise the level past its grade. Grades count from 0."""
        if is_right:
            self.right = _plus(self.right, 1)
            if self.level < 2 * (grade + 1):
                self.level += 1
        else:
            self.missed = _plus(self.missed, 1)
            self.level = max(0, self.level - 2)
        self.recent = (self.recent + ("+" if is_right else "-"))[-_RECENT:]


@dataclass
class LabWork:
    """This holds what a task of a lab adds to its entry. A time is empty until it has come."""

    optional_keys = ("solved_at", "solution_at", "code", "code_at")

    solved_at: str = ""  # for the first time
    solution_at: str = ""  # when its solution was first looked at
    code: str = ""  # of the bot that is entered for the class's tournament
    code_at: str = ""

    @property
    def saw_the_solution_first(self) -> bool:
        return bool(self.solution_at) and not "" < self.solved_at < self.solution_at


@dataclass
class Progress:
    exercises: dict[str, Entry] = field(default_factory=dict)
    last: str = ""  # the id of the exercise last worked on
    name: str = ""
    source: str = ""  # random; it tells a later hand-in of this progress from a namesake's
    practice: dict[str, Tally] = field(default_factory=dict)  # by rule id
    puzzles: dict[str, First] = field(default_factory=dict)  # from a class seed; each counts once
    carried: Carried = field(default_factory=dict)
    labs: dict[str, LabWork] = field(default_factory=dict)  # by the id of the task
    problem: str = ""  # what the learner must be told about the file

    @property
    def is_begun(self) -> bool:
        return bool(self.exercises or self.practice)

    def solved(self, ids: Iterable[str]) -> int:
        return sum(self.exercises.get(each, Entry()).solved for each in ids)


@dataclass
class _Format1:
    exercises: dict[str, Entry]
    last: str


@dataclass
class _Format2(_Format1):
    optional_keys: ClassVar[tuple[str, ...]] = ("practice", "puzzles")

    name: str
    source: str
    practice: dict[str, Tally] = field(default_factory=dict)
    puzzles: dict[str, First] = field(default_factory=dict)


@dataclass
class _Format4(_Format2):
    optional_keys = (*_Format2.optional_keys, "carried")

    carried: Carried = field(default_factory=dict)


@dataclass
class _Format5(_Format4):
    optional_keys = (*_Format4.optional_keys, "labs")

    labs: dict[str, LabWork] = field(default_factory=dict)


FORMAT = Format[_Format1]({1: _Format1, 2: _Format2, 3: _Format2, 4: _Format4, 5: _Format5})
_WITHOUT_LABS = 4  # is written while it is enough, so that an earlier cardlab can still read it


def from_stored(stored: object) -> Progress:
    """Return the progress in parsed JSON, or raise `NewerFormat` or `ValueError`.

    >>> from_stored({"format": 1, "exercises": {}, "last": "lose-a-trick"}).last
    'lose-a-trick'
    """
    return Progress(**vars(FORMAT.parse(stored)))


def to_stored(progress: Progress) -> dict[str, object]:
    whose = {"last": progress.last, "name": progress.name, "source": progress.source}
    work = work_to_stored(progress.exercises, progress.practice, progress.puzzles)
    work |= {"carried": progress.carried, "labs": labs_to_stored(progress.labs)}
    work["format"] = FORMAT.newest if progress.labs else _WITHOUT_LABS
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


def labs_to_stored(labs: dict[str, LabWork]) -> dict[str, object]:
    return {
        task_id: {key: value for key, value in vars(work).items() if value}
        for task_id, work in labs.items()
    }


def _plus(count: int, more: int) -> int:
    return min(count + more, MOST)
