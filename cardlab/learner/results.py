"""What first answers come to: whether each was right, and the result of a test."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count

from cardlab.coach.puzzles.retakes import retake_rules
from cardlab.course import wrong_answers
from cardlab.course.challenge import Challenge
from cardlab.course.exercise import Exercise
from cardlab.course.lesson import Lesson
from cardlab.learner.progress_format import Entry


@dataclass(frozen=True)
class Mark:
    """What one exercise shows of a learner."""

    is_right: bool | None  # None if old counts leave open whether the answer was copied
    rules: tuple[str, ...] = ()  # those that it speaks for, or against


def mark_of(entry: Entry | None, exercise: Exercise | None) -> Mark | None:
    """Return None if there is no answer yet. There is no `exercise` if its lesson is elsewhere."""
    if entry is None or not (first := entry.first).outcome:
        return None
    if not first.is_inferred:
        return Mark(first.outcome == "right", first.rules)
    if first.outcome != "right":
        return Mark(False, _blamed(entry, exercise) if exercise else first.rules)
    if first.help >= fewest_steps_to_the_answer(exercise):
        return Mark(None)
    return Mark(True, exercise.tested_rules if exercise else ())


def fewest_steps_to_the_answer(exercise: Exercise | None) -> int:
    """After the first of several moves, the answer is offered with no hint before it."""
    if exercise is None or (isinstance(exercise, Challenge) and len(exercise.solution) > 1):
        return 1
    return len(exercise.hints) + bool(exercise.look_at) + 1


def _blamed(entry: Entry, exercise: Exercise) -> tuple[str, ...]:
    """Earlier formats blamed every rule of an exercise for a legal move, and of either game."""
    if refusal := wrong_answers.refusal_of(exercise, entry.first.answer):
        return (f"{exercise.start.game}/{refusal.rule}",)
    is_played = isinstance(exercise, Challenge)
    fair = exercise.rules_of_a_slip if is_played else exercise.tested_rules
    return tuple(rule for rule in entry.first.rules if rule in fair or rule not in exercise.teaches)


@dataclass(frozen=True)
class Sitting:
    """One go at a test. The first has the test's own questions, and each later one fresh ones."""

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


def latest_result(test: Lesson, entries: Mapping[str, Entry]) -> Sitting | None:
    return next((each for each in reversed(sittings(test, entries)) if each.is_finished), None)
