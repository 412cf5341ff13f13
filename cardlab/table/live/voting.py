"""An exercise that takes one answer, and says nothing about it."""

from collections.abc import Callable
from dataclasses import replace

from cardlab.course.exercises.challenge import Challenge
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.facts.fact import Answer
from cardlab.game import Move, game_of
from cardlab.language import N_, _, say
from cardlab.learner.progress import ScratchLedger
from cardlab.table.controller import Choices
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.exercises.challenge import ChallengeController
from cardlab.table.exercises.controller import ExerciseController, Surroundings
from cardlab.table.exercises.quiz import QuizController
from cardlab.table.live.votes import vote_for
from cardlab.table.notes import Note, Status, lines


def ask_for_a_vote(exercise: Exercise, display: Display, cast: Callable[[str], None]) -> None:
    kind = _VoteForAMove if isinstance(exercise, Challenge) else _VoteInAQuiz
    kind(exercise, display, cast).restart()


class _Voting(ExerciseController):
    def __init__(self, exercise: Exercise, display: Display, cast: Callable[[str], None]) -> None:
        super().__init__(exercise, display, ScratchLedger(), Surroundings())
        self._cast = cast

    def tools(self) -> list[Action]:
        return self._closer_looks()


class _VoteForAMove(_Voting, ChallengeController):
    def conclude(self) -> None:
        """An aided choice of cards would say at once which moves are not allowed."""
        self.now.chooser = game_of(self.state).choosers().chooser_for(self.state, False)

    def play(self, move: Move) -> bool:
        self._cast(str(move))
        return True

    def notes(self) -> list[Note]:
        is_long = len(self.exercise.solution) > 1
        return [*lines("hint", _("Make only the first move.") if is_long else ""), *super().notes()]


class _VoteInAQuiz(_Voting, QuizController):
    def choices(self) -> Choices:
        choices = super().choices()
        if not self.now.chooser.chosen:
            return choices
        reminder = say(N_("Now click “{button}”."), button=_("Check"))
        return replace(choices, status=replace(choices.status, details=reminder))

    def _answer(self, answer: Answer) -> None:
        self._cast(vote_for(answer))

    def _check_picks(self) -> None:
        picked = self.now.chooser.cards(self.exercise.fact.zone)
        if picked or self.exercise.allows_none:
            self._answer(frozenset(picked))
        else:
            self.now.status = Status(_("You have not picked a card yet."))
            self.refresh()
