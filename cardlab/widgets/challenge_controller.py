"""An exercise that is played to a goal."""

from functools import partial

from cardlab.course.challenge import Challenge
from cardlab.game import State
from cardlab.language import _
from cardlab.widgets.exercise_controller import ExerciseController
from cardlab.widgets.screen import Action, Status


class ChallengeController(ExerciseController):
    _exercise: Challenge

    def answered(self, state: State) -> State:
        return self._exercise.consequence(state)

    def conclude(self) -> None:
        if slip := self._exercise.slip(self.state):
            reason = self._exercise.reason(slip) or _("That is allowed, but it misses the goal.")
            self.status = Status(reason, "wrong", _("Not quite"), self.status.text)
        elif self._exercise.verdict(self.state):
            self.finish()
        else:
            super().conclude()

    def actions(self) -> list[Action]:
        if self.status.tone == "wrong" and self._exercise.slip(self.state):
            return [Action(_("Try again"), partial(self.jump, self.last_chance()), is_main=True)]
        return super().actions()

    def show_answer(self) -> None:
        self.advance(self._exercise.solved(self.state))

    def last_chance(self) -> State:
        slip = self._exercise.slip(self.state)
        return slip.previous if slip and slip.previous else self.state
