"""A game supplies these for its reference card and for printing. It may leave out either."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeVar

from cardlab.cards import Card, Cards
from cardlab.draw.scene import Look
from cardlab.game import Event, Move, Rules, ScoreLine, State, View
from cardlab.language import _

R = TypeVar("R", bound=Rules, contravariant=True)
S = TypeVar("S", bound=State, contravariant=True)
V = TypeVar("V", bound=View, contravariant=True)


class Reference(Protocol[R]):
    """This gives the words of a game's reference card."""

    def sections(self, rules: R, /) -> Mapping[str, Iterable[str]]:
        """Return the card's lines by their headings. A heading with no lines is left out."""


@dataclass(frozen=True)
class Place:
    """This is one player's place in a trick. It has no card while that is still to come."""

    card: Card | None
    player: str
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Trick:
    """A trick is a row of cards in the order of play. Those of a dead trick are printed in grey."""

    title: str
    places: Sequence[Place]
    kind: Literal["open", "past", "dead"] = "open"


@dataclass(frozen=True)
class Stack:
    """These groups of cards lie together on the table, and are printed in one frame."""

    groups: Sequence[Cards]
    title: str
    note: str


@dataclass(frozen=True)
class Spread:
    """These cards lie face up on the table, loose or in stacks."""

    loose: Cards
    stacks: Sequence[Stack] = ()


@dataclass(frozen=True)
class Middle:
    """Between the players in a diagram lie tricks, or else a spread."""

    tricks: Sequence[Trick] = ()
    spread: Spread | None = None
    notices: Sequence[str] = ()  # printed beside the cards
    reminders: Mapping[str, Sequence[str]] = field(default_factory=dict)  # below them, by title


class Paper(Protocol[R, S, V]):
    """This tells worksheets, their keys and blank score sheets what is special to a game.

    A module that has all these names will do. A class that inherits from this one, for a game in
    which a move is one card, needs only `middle` and `blank_score_lines`.
    """

    def middle(self, view: V, look: Look, /) -> Middle:
        """Return what the middle of a diagram shows."""

    def how_to_move(self, state: S, /) -> tuple[str, list[str]]:
        """Return what to do with the pen, and the boxes to tick."""
        return _("Circle the card that you play."), []

    def move_in_words(self, move: Move, state: S, /) -> str:
        """Return a move as a key gives it, naming even the cards that go face down."""
        return move.label

    def is_told_in_key(self, event: Event, /) -> bool:
        """Tell whether a key's solution mentions an event, though it ends no trick or deal."""
        return False

    def ends_deal(self, event: Event, /) -> bool:
        """Tell whether an event happens only because the hands have run out, like a new deal."""
        return False

    def plain_move(self, card: Card, /) -> Move:
        """Return the move that a learner means by circling only this card."""
        return card

    def blank_score_lines(self, players: int, rules: R, /) -> list[ScoreLine]:
        """Return every line that the score of a round can have."""
