"""Guess the move: a question in a game, whose answers are the moves that its marks approve."""

from dataclasses import dataclass

from cardlab.course.challenge import Challenge, played
from cardlab.course.goals.goal import Events, Goal
from cardlab.game import State
from cardlab.language import N_, say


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
        for move in self.reasons:
            step = played(self.start, move)
            if step is None or self.verdict(step):
                raise ValueError(say(N_("“if {move}” is not a wrong, legal move."), move=move))
