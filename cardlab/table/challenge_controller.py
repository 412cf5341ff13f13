"""An exercise that is played to a goal."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from cardlab.course.exercises.challenge import Challenge
from cardlab.game import State
from cardlab.language import _
from cardlab.table.exercise_controller import ExerciseController
from cardlab.table.screen import Action, Status


class ChallengeController(ExerciseController):
    _exercise: Challenge

    def answered(self, state: State) -> State:
        end = self._exercise.consequence(state)
        if self._exercise.verdict(end) is True:
            self.keep_right()
        elif slip := self._exercise.slip(end):
            self.keep_wrong(str(slip.move), self._exercise.blamed_rules)
        else:
            return end
        self.look = replace(self.look, aids=True)  # in a test too, the cause is shown
        return end

    @property
    def is_about_score(self) -> bool:
        return self._exercise.goal.is_about_score

    def jump(self, state: State, through: Iterable[State] = ()) -> None:
        self.look = self._exercise.look
        super().jump(state, through)

    def conclude(self) -> None:
        if self._exercise.slip(self.state):
            reason = self._exercise.last_word(self.state)
            self.status = Status(reason, "wrong", _("Not quite"), self.status.text)
        elif self._exercise.verdict(self.state):
            self.finish()
        else:
            super().conclude()

    def closing_words(self) -> str:
        return self._exercise.last_word(self.state)

    def comment(self, state: State) -> str:
        return self._exercise.comment(state)

    def actions(self) -> list[Action]:
        if self.status.tone == "wrong" and self._exercise.slip(self.state):
            return [Action(_("Try again"), partial(self.jump, self.last_chance()), is_main=True)]
        return super().actions()

    def show_answer(self) -> None:
        self.look = replace(self.look, aids=True)
        self.advance(self._exercise.solved(self.state))

    def last_chance(self) -> State:
        slip = self._exercise.slip(self.state)
        return slip.previous if slip and slip.previous else self.state
