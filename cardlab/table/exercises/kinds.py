"""The controller for each kind of exercise."""

from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.exercises.small_round import SmallRound
from cardlab.learner.progress import Ledger
from cardlab.table.display import Display
from cardlab.table.exercises.challenge import ChallengeController
from cardlab.table.exercises.controller import ExerciseController, Surroundings
from cardlab.table.exercises.quiz import QuizController
from cardlab.table.onward import next_task


def controller_for(
    exercise: Exercise, display: Display, ledger: Ledger, around: Surroundings | None = None
) -> ExerciseController:
    """Return the controller, which shows nothing until its `restart` is called."""
    kind = ChallengeController if isinstance(exercise, Challenge) else QuizController
    return kind(exercise, display, ledger, around or Surroundings())


def start_part(part: Exercise | GuidedRound, display: Display) -> None:
    """Show a lesson's exercise or guided round, and keep its answers for the display's learner."""
    if isinstance(part, SmallRound):
        from cardlab.table.rounds.small import SmallRoundController  # and with it, the bots

        SmallRoundController(part, display, display.learner.progress, next_task(display)).restart()
    elif isinstance(part, GuidedRound):
        from cardlab.table.rounds.guided import GuidedController  # and with it, the coach

        GuidedController(part, display, display.learner)
    else:
        around = Surroundings(onward=next_task(display), may_redo=True)
        controller_for(part, display, display.learner.progress, around).restart()
