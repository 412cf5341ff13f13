"""A challenge is played: the learner moves towards a goal, and the other seats resist."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cardlab.bots.solver import Search
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.explanations import Explanation
from cardlab.course.exercises.refuting import untrue_sentence
from cardlab.course.goals.goal import Goal
from cardlab.game import IllegalMove, Move, State, game_of
from cardlab.language import N_, _, say

Moves = tuple[Move | None, ...]  # since the start


def played(state: State, move: Move | str) -> State | None:
    """Return the state after a move, or None if the move is illegal."""
    try:
        return state.play(move)
    except IllegalMove:
        return None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Challenge(Exercise):
    """A challenge is an exercise of the kind `play`, solved by moves that reach its goal."""

    goal: Goal
    explanations: tuple[Explanation, ...]
    moral: str  # true of every way to the goal
    moral_line: int = 0
    _forced: dict[Moves, bool] = field(default_factory=dict, init=False)
    _best_moves: dict[Moves, Move | None] = field(default_factory=dict, init=False)

    @property
    def solution(self) -> list[str]:
        """Return the learner's moves on one way to the goal.

        >>> from cardlab import course
        >>> lessons = {lesson.id: lesson for lesson in course.load()}
        >>> lessons["casino-building"].exercises[0].solution
        ['3S builds 8 with 5D']
        """
        return [str(step.move) for step in self._own_steps(self.line)]

    @property
    def reasons(self) -> dict[str, str]:
        """Return the `if` lines that name no earlier move, by the text of their wrong move."""
        return {each.move: each.text for each in self.explanations if each.move and not each.after}

    @property
    def blamed_rules(self) -> tuple[str, ...]:
        """Leave out the rules that only forbid, as a poor but legal move has kept them."""
        kept = {f"{self.start.game}/{rule}" for rule in self.start.rules.prohibitions}
        return tuple(rule for rule in self.tested_rules if rule not in kept)

    @cached_property
    def wording(self) -> "Wording":
        return Wording(self)

    def check(self, answer: Move | str | Iterable[Move | str]) -> bool:
        """Tell whether the learner's move, or moves, reach the goal against the best defence.

        >>> from cardlab import course
        >>> lessons = {lesson.id: lesson for lesson in course.load()}
        >>> exercise = lessons["casino-building"].exercises[0]
        >>> exercise.check("3♠ builds 8 with 5♦"), exercise.check("trail 3♠")
        (True, False)
        """
        moves = answer if isinstance(answer, Iterable) and not isinstance(answer, str) else [answer]
        state = self.start
        for move in moves:
            if self.verdict(state) is not None or not (step := played(state, move)):
                return False
            state = self.answered(step)
        return self.verdict(state) is True

    def verdict(self, state: State) -> bool | None:
        """Tell whether the goal has been reached, or return None while that is open."""
        events = [event for step in state.since(self.start) for event in step.events]
        return self.goal.judge(events, self.seat)

    def answered(self, state: State) -> State:
        """Play the other seats' best defence, up to the learner's turn or a verdict."""
        while state.turn != self.seat and self.verdict(state) is None:
            state = self._best_step(state)
        return state

    def consequence(self, state: State) -> State:
        """Play the defence, and after a slip as much further as it takes to see the cost."""
        state = self.answered(state)
        return self.solved(state) if self.goal.plays_out and self.slip(state) else state

    def solved(self, state: State) -> State:
        """Play the best moves of every seat, up to a verdict."""
        while self.verdict(state) is None:
            state = self._best_step(state)
        return state

    def slip(self, state: State) -> State | None:
        """Return the state after the move by which the learner let the goal go, if any."""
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
        """Search only once, since a table asks again for each thing that it shows."""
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


class Wording:
    """This finds which of an author's explanations belong to a line of play.

    Each has one place: a turn of the learner's, reached by certain moves. With `after`, its label
    names the moves. Otherwise an `if` or an `else` line belongs to the first turn of the written
    solution that it fits, and a `then` line to that solution's end.
    """

    def __init__(self, challenge: Challenge) -> None:
        self._challenge = challenge
        self._places: dict[Explanation, State | None] = {}

    def against(self, slip: State) -> Explanation | None:
        """Return what was written against this very move, or else against any at its turn."""
        return self._if_line(slip) or next(self._at(slip.previous or slip, "else"), None)

    def for_success(self, end: State) -> Explanation | None:
        """Return the `then` line whose moves go furthest along this way to the goal."""
        steps = reversed(self._challenge.own_steps(end))
        return next((each for step in steps for each in self._at(step, "then")), None)

    def place_of(self, explanation: Explanation) -> State | None:
        """Return where it belongs, or None if the learner can never come to such a place."""
        if explanation not in self._places:
            places = [self._reached(explanation.after)] if explanation.after else self._written
            if explanation.kind == "then":
                places = places[-1:]
            fitting = (place for place in places if place and self._fits(explanation, place))
            self._places[explanation] = next(fitting, None)
        return self._places[explanation]

    def prove(self) -> None:
        """Raise `ValueError` if a label names a move that is not what it says."""
        for each in self._challenge.explanations:
            if each.after and not self._reached(each.after):
                problem = N_(
                    "After “after”, write the learner's moves from the question on, with “;” "
                    "between them. Each must be legal, and keep the goal in reach."
                )
                raise each.line.error(problem)
            if each.kind == "if" and not self.place_of(each):
                problem = say(N_("“if {move}” is not a wrong, legal move."), move=each.move)
                raise each.line.error("{problem}", problem=problem)

    @cached_property
    def _written(self) -> list[State | None]:
        solution = self._challenge.solution
        return [self._reached(solution[:count]) for count in range(len(solution) + 1)]

    def _reached(self, moves: Sequence[str]) -> State | None:
        """Return where the table stands after these moves, if they keep the goal in reach."""
        challenge, state = self._challenge, self._challenge.start
        for move in moves:
            step = played(state, move) if challenge.verdict(state) is None else None
            if step is None or challenge.slip(step):
                return None
            state = challenge.answered(step)
        return state

    def _fits(self, explanation: Explanation, place: State) -> bool:
        challenge = self._challenge
        if explanation.kind == "then":
            return True
        if challenge.verdict(place) is not None:
            return False
        if explanation.kind == "if":
            step = played(place, explanation.move)
            return bool(step and challenge.slip(step))
        steps = map(place.play, place.legal_moves())
        return any(challenge.slip(step) and not self._if_line(step) for step in steps)

    def _if_line(self, slip: State) -> Explanation | None:
        turn = slip.previous or slip
        return next(
            (each for each in self._at(turn, "if") if played(turn, each.move) == slip), None
        )

    def _at(self, state: State, kind: str) -> Iterator[Explanation]:
        """Two orders of the same moves can end in one position, so the whole way is compared."""
        way = self._challenge.own_steps(state)
        for each in self._challenge.explanations:
            place = self.place_of(each) if each.kind == kind and each.text else None
            if place and self._challenge.own_steps(place) == way:
                yield each
