"""The result of a test, and of each retake, is worked out from the first answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from cardlab.coach.puzzles.retakes import retake_rules
from cardlab.course.lesson import Lesson
from cardlab.learner.marks import Mark, mark_of
from cardlab.learner.progress_format import Entry


@dataclass(frozen=True)
class Sitting:
    """A sitting is one go at a test. Each after the first has fresh questions."""

    number: int  # from 1
    marks: dict[str, Mark | None]  # by the id of each question

    @property
    def total(self) -> int:
        return len(self.marks)

    @property
    def answered(self) -> int:
        return sum(mark is not None for mark in self.marks.values())

    @property
    def right(self) -> int:
        return sum(bool(mark and mark.is_right) for mark in self.marks.values())

    @property
    def is_finished(self) -> bool:
        return self.answered == self.total

    @property
    def rules_missed(self) -> list[str]:
        missed = (mark for mark in self.marks.values() if mark and mark.is_right is False)
        return [*dict.fromkeys(rule for mark in missed for rule in mark.rules)]

    @property
    def is_passed(self) -> bool:
        """Whether three answers in four were right, so that going on is the better next step."""
        return self.is_finished and 4 * self.right >= 3 * self.total


def sittings(test: Lesson, entries: Mapping[str, Entry]) -> list[Sitting]:
    """Return the first sitting, begun or not, and each retake that has an answer."""
    found = [Sitting(1, {each.id: mark_of(entries.get(each.id), each) for each in test.exercises})]
    for number in count(2):
        ids = retake_rules(test, number)
        sitting = Sitting(number, {each: mark_of(entries.get(each), None) for each in ids})
        if not sitting.answered:
            break
        found.append(sitting)
    return found


def latest_result(taken: Sequence[Sitting]) -> Sitting | None:
    return next((each for each in reversed(taken) if each.is_finished), None)
