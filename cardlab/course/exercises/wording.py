"""Which of an author's explanations belong to a line of play."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from cardlab.course.exercises.explanations import Explanation
from cardlab.game import IllegalMove, Move, State
from cardlab.language import N_, say

if TYPE_CHECKING:
    from cardlab.course.exercises.challenge import Challenge


class Wording:
    """Each explanation has one place: a turn of the learner's, reached by certain moves.

    With `after`, its label names the moves. Otherwise an `if` or an `else` line belongs to the
    first turn of the written solution that it fits, and a `then` line to that solution's end.
    """

    def __init__(self, challenge: "Challenge") -> None:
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


def played(state: State, move: Move | str) -> State | None:
    try:
        return state.play(move)
    except IllegalMove:
        return None
