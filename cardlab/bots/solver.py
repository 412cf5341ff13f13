"""This searches small positions exactly: can one seat reach a goal, whatever the others do?"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import chain

from cardlab.game import Move, State
from cardlab.language import N_, _, say

LIMIT = 20_000  # positions for one search
BUDGET = 120_000  # steps for all the proofs of one file; counted, so that every machine agrees

Judge = Callable[[State], bool | None]  # True or False once the goal is decided


class TooMuchSearch(ValueError):
    """One search has passed its limit, or the budget for all of them is spent."""


@dataclass
class Budget:
    """A budget counts the steps taken. A step is about the work of one card played to a trick."""

    spent: int = 0

    @property
    def is_spent(self) -> bool:
        return self.spent > BUDGET


_budget: ContextVar[Budget | None] = ContextVar("budget", default=None)


@contextmanager
def on_a_budget() -> Iterator[Budget]:
    """Have all searches in the block share one budget: that of an outer block, if there is one."""
    before = _budget.set(budget := _budget.get() or Budget())
    try:
        yield budget
    finally:
        _budget.reset(before)


def spend(steps: int) -> None:
    """Count work against the budget, if there is one. Raises `TooMuchSearch` once it is spent."""
    if budget := _budget.get():
        budget.spent += steps
        if budget.is_spent:
            raise TooMuchSearch(too_much_to_prove())


def too_much_to_prove() -> str:
    return _("Up to here, the file takes too much search to prove. Use fewer cards, or split it.")


class Search:
    """Every seat sees all the cards. A partner plays for `seat`, and all others against it."""

    def __init__(self, seat: int, judge: Judge) -> None:
        self.seat = seat
        self.judge = judge
        self.positions = 0

    def can_force(self, state: State) -> bool:
        verdict = self.judge(state)
        if verdict is not None:
            return verdict
        outcomes = map(self.can_force, self.successors(state))
        return any(outcomes) if self._is_ours(state) else all(outcomes)

    def best_step(self, state: State, preferred: Move | None = None) -> State:
        """Return the state after the mover's best move, which is `preferred` if as good."""
        wanted = self._is_ours(state)
        liked = [state.play(preferred)] if preferred else []
        fallback = None
        for step in chain(liked, self.successors(state)):
            if self.can_force(step) == wanted:
                return step
            fallback = fallback or step
        return fallback or state

    def endings(self, state: State) -> Iterator[State]:
        """Yield every way in which play can reach a verdict."""
        if self.judge(state) is not None:
            yield state
        else:
            for step in self.successors(state):
                yield from self.endings(step)

    def successors(self, state: State) -> Iterator[State]:
        for move in state.legal_moves():
            self.positions += 1
            if self.positions > LIMIT:
                problem = N_("This needs a search of over {limit} positions. Use fewer cards.")
                raise TooMuchSearch(say(problem, limit=LIMIT))
            spend(state.steps_a_move)
            yield state.play(move)

    def _is_ours(self, state: State) -> bool:
        return (state.mover - self.seat) % state.rules.sides(len(state.hands)) == 0
