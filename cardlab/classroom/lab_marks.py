"""This counts the tasks that each learner has solved, in each lab that anyone has begun."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardlab.classroom.people.gathering import Learner
from cardlab.course.labs import ENTRY
from cardlab.course.lesson import Lesson
from cardlab.learner.progress_format import LabWork


@dataclass(frozen=True)
class LabMark:
    solved: int
    after_the_solution: int  # of those
    has_a_bot: bool


@dataclass(frozen=True)
class LabColumn:
    title: str
    total: int
    cells: list[LabMark | None]  # one for each learner, or None if they have not begun


def lab_columns(labs: Iterable[Lesson], learners: Sequence[Learner]) -> list[LabColumn]:
    every = (
        LabColumn(lab.title, len(lab.task_ids), [_mark(lab.task_ids, each) for each in learners])
        for lab in labs
    )
    return [column for column in every if any(column.cells)]


def bot_of(learner: Learner) -> str:
    """Return the code that a learner has entered for the tournament, if any."""
    return learner.labs.get(ENTRY, LabWork()).code


def _mark(task_ids: list[str], learner: Learner) -> LabMark | None:
    if not (begun := [each for each in task_ids if each in learner.exercises]):
        return None
    solved = [each for each in begun if learner.exercises[each].was_ever_solved]
    helped = sum(learner.labs.get(each, LabWork()).saw_the_solution_first for each in solved)
    return LabMark(len(solved), helped, ENTRY in task_ids and bool(bot_of(learner)))
