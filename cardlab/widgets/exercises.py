"""The controller for each kind of exercise."""

from collections.abc import Iterable
from weakref import WeakValueDictionary

from cardlab.course.challenge import Challenge
from cardlab.course.comparison import Comparison
from cardlab.course.controllers.challenge_controller import ChallengeController
from cardlab.course.controllers.controller import Controller
from cardlab.course.controllers.exercise_controller import ExerciseController
from cardlab.course.controllers.quiz_controller import QuizController
from cardlab.course.controllers.screen import Action
from cardlab.course.exercise import Exercise
from cardlab.course.guided import GuidedRound
from cardlab.course.parts import AtTable
from cardlab.publish.picture import still
from cardlab.widgets.board import Board
from cardlab.widgets.guided_controller import GuidedController
from cardlab.widgets.side_by_side import SideBySide
from cardlab.widgets.table import Table

_open: WeakValueDictionary[str, Controller] = WeakValueDictionary()  # by the exercise's id


def controller_for(
    exercise: Exercise, table: Table, onward: Action | None = None, leave: Action | None = None
) -> ExerciseController:
    """In a replay, `onward` is offered once the exercise is done, and `leave` all along."""
    kind = ChallengeController if isinstance(exercise, Challenge) else QuizController
    return kind(exercise, table, onward, leave)


def board_for(part: AtTable) -> Board:
    if isinstance(part, Comparison):
        return SideBySide(part)
    table = Table(still(part))
    controller = (
        GuidedController(part, table)
        if isinstance(part, GuidedRound)
        else controller_for(part, table)
    )
    _open[part.id] = controller
    return table


def restart_tables(ids: Iterable[str]) -> None:
    for controller in filter(None, map(_open.get, ids)):
        if isinstance(controller.table, Table) and not controller.table.is_closed:
            controller.restart()
