"""The controller for each kind of exercise."""

from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.learner.progress import Ledger
from cardlab.table.challenge_controller import ChallengeController
from cardlab.table.exercise_controller import ExerciseController
from cardlab.table.quiz_controller import QuizController
from cardlab.table.screen import Action, Display


def controller_for(
    exercise: Exercise,
    table: Display,
    ledger: Ledger,
    onward: Action | None = None,
    leave: Action | None = None,
) -> ExerciseController:
    kind = ChallengeController if isinstance(exercise, Challenge) else QuizController
    return kind(exercise, table, ledger, onward, leave)
