"""The controller for each kind of exercise."""

from cardlab.course.challenge import Challenge
from cardlab.course.exercise import Exercise
from cardlab.widgets.challenge_controller import ChallengeController
from cardlab.widgets.exercise_controller import ExerciseController
from cardlab.widgets.quiz_controller import QuizController
from cardlab.widgets.screen import Action
from cardlab.widgets.table import Table


def controller_for(
    exercise: Exercise, table: Table, onward: Action | None = None, leave: Action | None = None
) -> ExerciseController:
    """In a replay, `onward` is offered once the exercise is done, and `leave` all along."""
    kind = ChallengeController if isinstance(exercise, Challenge) else QuizController
    return kind(exercise, table, onward, leave)
