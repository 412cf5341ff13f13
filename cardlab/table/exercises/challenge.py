"""An exercise that is played to a goal."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from cardlab.course.exercises.challenge import Challenge
from cardlab.game import Move, State
from cardlab.language import _
from cardlab.table.controls import Action
from cardlab.table.exercises.controller import ExerciseController
from cardlab.table.notes import Status


class ChallengeController(ExerciseController):
    exercise: Challenge

    def accept(self, move: Move, state: State) -> None:
        end = self.exercise.consequence(state)
        is_reached, slip = self.exercise.verdict(end) is True, self.exercise.slip(end)
        if is_reached:
            self.keep_right()
        elif slip:
            self.keep_wrong(str(slip.move), self.exercise.blamed_rules)
        if is_reached or slip:
            self.look = replace(self.look, aids=True)  # in a test too, the cause is shown
        self.advance(end)

    @property
    def is_about_score(self) -> bool:
        return self.exercise.goal.is_about_score

    def jump(self, state: State, through: Iterable[State] = ()) -> None:
        self.look = self.exercise.look
        super().jump(state, through)

    def conclude(self) -> None:
        if self.exercise.slip(self.state):
            reason = self.exercise.last_word(self.state)
            self.now.status = Status(reason, "wrong", _("Not quite"), self.now.status.text)
        elif self.exercise.verdict(self.state):
            self.finish(self.exercise.last_word(self.state))
        else:
            super().conclude()

    def comment(self, state: State) -> str:
        return self.exercise.comment(state)

    def actions(self) -> list[Action]:
        if self.now.status.tone == "wrong" and self.exercise.slip(self.state):
            again = partial(self.jump, self.last_chance())
            return [Action("try-again", _("Try again"), again, is_main=True)]
        return super().actions()

    def show_answer(self) -> None:
        self.look = replace(self.look, aids=True)
        self.advance(self.exercise.solved(self.state))

    def last_chance(self) -> State:
        slip = self.exercise.slip(self.state)
        return slip.previous if slip and slip.previous else self.state
