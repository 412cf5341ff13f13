"""Exercises that are played: the learner moves towards a goal, and the other seats resist."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cardlab.casino.moves import Capture, Trail
from cardlab.course.exercise import Exercise
from cardlab.course.goals.goal import Goal
from cardlab.game import IllegalMove, Move, State
from cardlab.language import N_, _, say
from cardlab.solver import Search


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Challenge(Exercise):
    goal: Goal
    reasons: dict[str, str]  # for wrong moves, by their text
    other_reason: str
    _forced: dict[tuple[Move | None, ...], bool] = field(default_factory=dict, init=False)

    @property
    def solution(self) -> list[str]:
        return [str(step.move) for step in self._own_steps(self.line)]

    def check(self, answer: Move | str | Iterable[Move | str]) -> bool:
        """Whether the learner's move, or moves, reach the goal against the best defence."""
        moves = answer if isinstance(answer, Iterable) and not isinstance(answer, str) else [answer]
        state = self.start
        for move in moves:
            if self.verdict(state) is not None or not (step := played(state, move)):
                return False
            state = self.answered(step)
        return self.verdict(state) is True

    def verdict(self, state: State) -> bool | None:
        events = [event for step in state.since(self.start) for event in step.events]
        return self.goal.judge(events, self.seat)

    def answered(self, state: State) -> State:
        """After the other seats' best defence, up to the learner's turn or a verdict."""
        while state.turn != self.seat and self.verdict(state) is None:
            state = self._best_step(state)
        return state

    def consequence(self, state: State) -> State:
        """After the defence, and after a slip as much further as it takes to see the cost."""
        state = self.answered(state)
        return self.solved(state) if self.goal.plays_out and self.slip(state) else state

    def solved(self, state: State) -> State:
        """After best play by everyone."""
        while self.verdict(state) is None:
            state = self._best_step(state)
        return state

    def slip(self, state: State) -> State | None:
        """The state after the move by which the learner let the goal go, if there was one."""
        steps = self._own_steps(state.since(self.start))
        return next((step for step in steps if not self._can_force(step)), None)

    def reason(self, slip: State) -> str:
        """The author's word on a wrong move, if any."""
        before = slip.previous or slip
        reasons = (why for move, why in self.reasons.items() if played(before, move) == slip)
        return next(reasons, self.other_reason)

    def _search(self) -> Search:
        return Search(self.seat, self.verdict)

    def _can_force(self, state: State) -> bool:
        """Remembered, since a table asks again for each thing that it shows."""
        moves = tuple(step.move for step in state.since(self.start))
        if moves not in self._forced:
            self._forced[moves] = self._search().can_force(state)
        return self._forced[moves]

    def _own_steps(self, steps: Iterable[State]) -> list[State]:
        return [step for step in steps if step.previous and step.previous.turn == self.seat]

    def _best_step(self, state: State) -> State:
        """A seat prefers the moves that it has in the record, even after a detour."""
        depth = len(state.since(self.start))
        liked = (
            step.move
            for step in self.line[depth:] + self.line[:depth]
            if step.move and step.previous and step.previous.turn == state.turn
        )
        preferred = next((move for move in liked if played(state, move)), None)
        if isinstance(preferred, Trail) and state.turn != self.seat and self.slip(state):
            # The record's trail had nothing to take. Now it could look like a gift.
            card, moves = preferred.card, state.legal_moves()
            captures = (each for each in moves if isinstance(each, Capture) and each.card == card)
            preferred = next(captures, preferred)
        return self._search().best_step(state, preferred)

    def _right_answers(self) -> object:
        steps = self._search().successors(self.start)
        return {step.move for step in steps if self._can_force(step)}

    def _prove(self) -> None:
        if not self._search().can_force(self.start):
            raise ValueError(_("The goal cannot be reached against the best defence."))
        if not self.solution:
            raise ValueError(_("Under the question, write the moves of one solution."))
        if not self.check(self.solution):
            raise ValueError(
                _("The moves under the question do not reach the goal, or go past it.")
            )
        choices = [step.previous for step in self._own_steps(self.line) if step.previous]
        slips = [step for state in choices for step in self._search().successors(state)]
        slips = [step for step in slips if not self._can_force(step)]
        if not slips:
            raise ValueError(_("Every move reaches the goal, so the exercise cannot be failed."))
        for move in self.reasons:
            if not any(played(state, move) in slips for state in choices):
                raise ValueError(say(N_("“if {move}” is not a wrong, legal move."), move=move))


def played(state: State, move: Move | str) -> State | None:
    try:
        return state.play(move)
    except IllegalMove:
        return None
