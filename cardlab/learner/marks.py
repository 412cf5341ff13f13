"""A mark says whether a first answer was right, and for which rules that counts."""

from dataclasses import dataclass

from cardlab.course.exercises import wrong_answers
from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.learner.progress_format import Entry


@dataclass(frozen=True)
class Mark:
    """A mark is what one exercise shows of a learner."""

    is_right: bool | None  # None if old counts leave open whether the answer was copied
    rules: tuple[str, ...] = ()  # those that it speaks for, or against


def mark_of(entry: Entry | None, exercise: Exercise | None) -> Mark | None:
    """Mark the first answer, if there is one. There is no `exercise` if its lesson is elsewhere."""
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
    """Return how many steps of help it takes, at the least, to be shown the answer."""
    # After the first of several moves, the answer is offered with no hint before it.
    if exercise is None or (isinstance(exercise, Challenge) and len(exercise.solution) > 1):
        return 1
    return len(exercise.hints) + (2 if exercise.look_at else 1)


def _blamed(entry: Entry, exercise: Exercise) -> tuple[str, ...]:
    """Return the rules to blame. Earlier formats blamed all that an exercise teaches."""
    if refusal := wrong_answers.refusal_of(exercise, entry.first.answer):
        return (f"{exercise.start.game}/{refusal.rule}",)
    fair = exercise.blamed_rules
    return tuple(rule for rule in entry.first.rules if rule in fair or rule not in exercise.teaches)
