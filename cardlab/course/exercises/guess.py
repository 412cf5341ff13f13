"""“Guess the move” is a question in a game, whose answers are the moves that its marks approve."""

from dataclasses import dataclass

from cardlab.course.exercises.challenge import Challenge
from cardlab.course.goals.goal import Events, Goal
from cardlab.game import State
from cardlab.language import _


def one_of(steps: list[State]) -> Goal:
    def goal(events: Events, _seat: int) -> bool | None:
        return any(tuple(events) == step.events for step in steps) if events else None

    return Goal(goal)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Guess(Challenge):
    """The author is the judge, so there is little to prove."""

    def solved(self, state: State) -> State:
        return self.line[0]

    def prove(self) -> None:
        self.wording.prove()

    def _against(self, slip: State) -> str:
        return _("That is allowed, but not the answer.")

    def _praise(self) -> str:
        return _("That move is good too.")
