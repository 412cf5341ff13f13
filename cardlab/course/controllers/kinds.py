"""The controller for each kind of exercise."""

from cardlab.course.challenge import Challenge
from cardlab.course.controllers.challenge_controller import ChallengeController
from cardlab.course.controllers.exercise_controller import ExerciseController
from cardlab.course.controllers.quiz_controller import QuizController
from cardlab.course.controllers.screen import Action, Display
from cardlab.course.exercise import Exercise
from cardlab.course.progress import Ledger


def controller_for(
    exercise: Exercise,
    table: Display,
    ledger: Ledger,
    onward: Action | None = None,
    leave: Action | None = None,
) -> ExerciseController:
    kind = ChallengeController if isinstance(exercise, Challenge) else QuizController
    return kind(exercise, table, ledger, onward, leave)
