"""The controller for each kind of exercise."""

from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.learner.progress import Ledger
from cardlab.table.display import Display
from cardlab.table.exercises.challenge import ChallengeController
from cardlab.table.exercises.controller import ExerciseController, Surroundings
from cardlab.table.exercises.quiz import QuizController


def controller_for(
    exercise: Exercise, display: Display, ledger: Ledger, around: Surroundings | None = None
) -> ExerciseController:
    """Return the controller, which shows nothing until its `restart` is called."""
    kind = ChallengeController if isinstance(exercise, Challenge) else QuizController
    return kind(exercise, display, ledger, around or Surroundings())
