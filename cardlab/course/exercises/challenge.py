"""Exercises that are played: the learner moves towards a goal, and the other seats resist."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from cardlab.bots.solver import Search
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.explanations import Explanation
from cardlab.course.exercises.refuting import untrue_sentence
from cardlab.course.exercises.wording import Wording, played
from cardlab.course.goals.goal import Goal
from cardlab.game import Move, State, game_of
from cardlab.language import _

__all__ = ["Challenge", "played"]

Moves = tuple[Move | None, ...]  # since the start


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Challenge(Exercise):
    goal: Goal
    explanations: tuple[Explanation, ...]
    moral: str  # true of every way to the goal
    moral_line: int = 0
    _forced: dict[Moves, bool] = field(default_factory=dict, init=False)
    _best_moves: dict[Moves, Move | None] = field(default_factory=dict, init=False)

    @property
    def solution(self) -> list[str]:
        return [str(step.move) for step in self._own_steps(self.line)]

    @property
    def reasons(self) -> dict[str, str]:
        """The `if` lines that name no earlier move, by the text of their wrong move."""
        return {each.move: each.text for each in self.explanations if each.move and not each.after}

    @property
    def blamed_rules(self) -> tuple[str, ...]:
        """A move that is poor but legal has kept every rule that only forbids."""
        kept = {f"{self.start.game}/{rule}" for rule in self.start.rules.prohibitions}
        return tuple(rule for rule in self.tested_rules if rule not in kept)

    @cached_property
    def wording(self) -> Wording:
        return Wording(self)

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
        return next((step for step in self.own_steps(state) if not self._can_force(step)), None)

    def own_steps(self, state: State) -> list[State]:
        """Return the states after each of the learner's moves, on the way to `state`."""
        return self._own_steps(state.since(self.start))

    def endings(self) -> Iterator[State]:
        """Yield where the table stops for a verdict, on every line that a learner can play."""
        return (state for state in self._stops(self.start) if not self._goes_on(state))

    def turns(self) -> Iterator[State]:
        """Yield every position in which the table waits for the learner's move."""
        return filter(self._goes_on, self._stops(self.start))

    def reason(self, slip: State) -> str:
        """Return the author's word on a wrong move at this very turn, if there is one."""
        explanation = self.wording.against(slip)
        return self._if_true(explanation.text, self.consequence(slip)) if explanation else ""

    def last_word(self, end: State) -> str:
        """Return what to say at a verdict: the author's words, or else the engine's."""
        if slip := self.slip(end):
            return self.reason(slip) or self._against(slip)
        explanation = self.wording.for_success(end)
        texts = (explanation.text if explanation else "", self.moral)
        words = " ".join(filter(None, (self._if_true(text, end) for text in texts)))
        return words or (self._praise() if self.lesson else "")

    def comment(self, state: State) -> str:
        """Return the record's comment, unless other moves have led to its position."""
        steps = state.since(self.start)
        return self.comments.get(state, "") if steps == [*self.line[: len(steps)]] else ""

    def _against(self, slip: State) -> str:
        if slip.previous is self.start:
            return _("That is allowed, but it misses the goal.")
        return _("You began well, but the move that you chose last misses the goal.")

    def _praise(self) -> str:
        return _("That reaches the goal.")

    def _if_true(self, text: str, end: State) -> str:
        return "" if untrue_sentence(text, self.start, end, self.names) else text

    def _goes_on(self, state: State) -> bool:
        return self.verdict(state) is None and not self.slip(state)

    def _stops(self, state: State) -> Iterator[State]:
        yield state
        for step in self._search().successors(state) if self._goes_on(state) else ():
            yield from self._stops(self.consequence(step))

    def _search(self) -> Search:
        return Search(self.seat, self.verdict)

    def _can_force(self, state: State) -> bool:
        """Remembered, since a table asks again for each thing that it shows."""
        if (moves := self._moves_to(state)) not in self._forced:
            self._forced[moves] = self._search().can_force(state)
        return self._forced[moves]

    def _moves_to(self, state: State) -> Moves:
        return tuple(step.move for step in state.since(self.start))

    def _own_steps(self, steps: Iterable[State]) -> list[State]:
        return [step for step in steps if step.previous and step.previous.turn == self.seat]

    def _best_step(self, state: State) -> State:
        if (moves := self._moves_to(state)) not in self._best_moves:
            self._best_moves[moves] = self._search_best_step(state).move
        move = self._best_moves[moves]
        return state.play(move) if move else state

    def _search_best_step(self, state: State) -> State:
        """A seat prefers the moves that it has in the record, even after a detour."""
        depth = len(state.since(self.start))
        liked = (
            step.move
            for step in self.line[depth:] + self.line[:depth]
            if step.move and step.previous and step.previous.turn == state.turn
        )
        preferred = next((move for move in liked if played(state, move)), None)
        if preferred and state.turn != self.seat:
            defence = game_of(state).teaching().defence
            preferred = defence(state, preferred, lambda: self.slip(state))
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
        self.wording.prove()
