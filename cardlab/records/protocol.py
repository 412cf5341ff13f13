"""This is what the notation needs to know of a game."""

from typing import Protocol, TypeVar

from cardlab.game import Move, Names, Rules, State
from cardlab.records.header import Header
from cardlab.records.lines import Line
from cardlab.records.vocabulary import Vocabulary

R = TypeVar("R", bound=Rules, contravariant=True)
S = TypeVar("S", bound=State)


class Notation(Protocol[R, S]):
    """This reads and writes a round's start. `TrickNotation` does it for a plain trick game."""

    @property
    def vocabulary(self) -> Vocabulary:
        """Give the words that this game adds to the notation."""

    def read(self, header: Header, rules: R, round_number: int, /) -> S:
        """Take the game's lines from the header, call its `finish`, and return the first state."""

    def write(self, state: S, names: Names, round_number: int, /) -> list[Line]:
        """Return the lines from which `read` makes this state. Empty ones are left out."""

    def rewound(self, state: S, /) -> tuple[S, list[Move]]:
        """Return the latest position that `write` can describe, and the moves from it to here."""

    def read_move(self, text: str, /) -> Move:
        """Read a move, whether or not it is legal. Raise `IllegalMove` if the text is none."""
