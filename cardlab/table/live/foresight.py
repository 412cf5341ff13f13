"""While a player thinks, the table after each move that is one tap away is laid out for them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cardlab import draw
from cardlab.draw.scene import Beat, Look, Scene
from cardlab.game import Move, State, View

MOST_MOVES = 17  # as many as a hand can hold


@dataclass(frozen=True)
class Foreseen:
    view: View
    look: Look
    beats: list[Beat]


class Foresight:
    """It only saves time: nothing of it is shown until the move has been made."""

    def __init__(self, seat: int, prepare: Callable[[Scene], object]) -> None:
        """`prepare` does for each scene what sending it will need."""
        self._seat, self._prepare = seat, prepare
        self._origin: State | None = None
        self._known: dict[Move, Foreseen] = {}

    def next_move(self, state: State, moves: Iterable[Move]) -> Move | None:
        """Return one of the moves that is not laid out yet."""
        if state is not self._origin:
            self._origin, self._known = state, {}
        fresh = (move for move in moves if move not in self._known)
        return next(fresh, None) if len(self._known) < MOST_MOVES else None

    def lay_out(self, state: State, move: Move, before: View, look: Look) -> None:
        after = state.play(move).seen_by(self._seat)
        self._known[move] = Foreseen(after, look, beats := draw.storyboard(before, after, look))
        for beat in beats:
            self._prepare(beat.scene)

    def of(self, state: State) -> Foreseen | None:
        is_next = self._origin is not None and state.previous is self._origin
        return self._known.get(state.move) if is_next and state.move else None
