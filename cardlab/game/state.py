"""A state is a moment in a round, and a view is what one seat may know of it."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar, Protocol, Self

from cardlab.cards import Cards, Seen, face_down, face_up, in_order, without
from cardlab.game.checks import check_seat
from cardlab.game.events import Event
from cardlab.game.refusals import IllegalMove
from cardlab.game.registry import game_of
from cardlab.game.rules import Rules
from cardlab.game.scoring import Points, ScoreLine
from cardlab.game.unknown import Gap
from cardlab.language import N_, _

_new, _set = object.__new__, object.__setattr__


class Move(Protocol):
    def __str__(self) -> str:
        """Return text that `play` reads back."""

    @property
    def label(self) -> str:
        """Return the move in a learner's words, naming no card that it keeps face down."""


@dataclass(frozen=True, kw_only=True, repr=False)
class View(ABC):
    """A view is what one seat may know. With `seat` None, every card lies face up."""

    game: ClassVar[str]

    seat: int | None
    turn: int | None
    dealer: int
    rules: Rules
    hands: tuple[Seen, ...]
    totals: tuple[Points, ...]  # of the game before this round; empty outside a match
    history: tuple[Event, ...]
    events: tuple[Event, ...] = field(compare=False)  # the end of `history`: the last move's
    gaps: Gap = Gap.NONE  # what a record leaves unsaid, besides cards

    @property
    def hand(self) -> Cards:
        """Return the seat's own cards."""
        return () if self.seat is None else face_up(self.hands[self.seat])

    @property
    def mover(self) -> int:
        """Return the seat to move, in a round that is known not to be over."""
        return _seat_to_move(self.turn)

    def legal_moves(self) -> Iterable[Move]:
        """Return the moves of this seat, and none while it is someone else's turn.

        There are none either where a record leaves them in `doubt`.
        """
        is_own = self.seat in (None, self.turn) and not self.doubt
        return self.bare_state().legal_moves() if is_own else ()

    @property
    def doubt(self) -> str:
        """Say why the choices of the player to move cannot be known, if that hand is on show."""
        if Gap.TURN in self.gaps:
            return _("The record does not show who is to move.")
        if (
            self.turn is not None
            and self.seat in (None, self.turn)
            and not all(self.hands[self.turn])
        ):
            return _("The record does not show the whole hand of the player to move.")
        return ""

    def check_can_be_dealt(self) -> None:
        if self.gaps & (Gap.HAND_SIZES | Gap.TURN):
            raise ValueError("The record does not show the hands' sizes, or who is to move.")

    @abstractmethod
    def bare_state(self) -> "State":
        """Return a state with no hidden cards at all, which can tell what this seat may do."""

    @abstractmethod
    def in_sight(self) -> Cards:
        """Return the seat's own hand, the cards on the table, and those won face up."""

    def cards_out(self) -> Cards:
        """Return each copy that the seat has not seen go, and does not hold."""
        return in_order(without(self.rules.pack, self.in_sight()))

    @abstractmethod
    def sample(self, rng: random.Random) -> "State":
        """Return a state that agrees with this view, with the hidden cards dealt at random.

        >>> from cardlab import casino
        >>> state = casino.position(["9H", "KS"], table="9C 2D")
        >>> view = state.view(0)
        >>> view.sample(random.Random(1)).view(0) == view
        True
        """

    def _repr_svg_(self) -> str:
        return game_of(self).scenes().picture(self)


@dataclass(frozen=True, kw_only=True, repr=False)
class State(ABC):
    """A state is a moment in a round. Two are equal if the round goes on alike from them."""

    __slots__ = ()  # so that a `SlottedState` has no dictionary

    game: ClassVar[str]
    steps_a_move: ClassVar[int] = 1  # what listing and playing a move costs of a search's budget

    rules: Rules
    hands: tuple[Cards, ...]
    taken: tuple[Cards, ...]
    turn: int | None
    dealer: int
    totals: tuple[Points, ...] = field(default=(), compare=False)  # as in a view
    events: tuple[Event, ...] = field(default=(), compare=False)
    move: Move | None = field(default=None, compare=False)
    previous: Self | None = field(default=None, compare=False)
    # A game's own cache, which is not copied. A plain default would leave a slot unset.
    _memo: Any = field(default_factory=lambda: None, compare=False, init=False)

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def is_partial(self) -> bool:
        """Return whether this is from a record that leaves something unknown here."""
        return False

    @property
    def is_turn_known(self) -> bool:
        """Return False where a record does not show who is to move, and `turn` means nothing."""
        return True

    @property
    def mover(self) -> int:
        """Return the seat to move, in a round that is known not to be over."""
        return _seat_to_move(self.turn)

    def choosing_seats(self) -> list[int]:
        """Return the seats that choose a move now. Several may do so at once, and in secret.

        Their moves are then played in this order.
        """
        return [] if self.turn is None else [self.turn]

    @property
    @abstractmethod
    def points(self) -> tuple[Points, ...] | None:
        """This round's points for each side, once it is over."""

    @abstractmethod
    def legal_moves(self) -> Iterable[Move]:
        """Return each distinct move once, lazily where there can be many.

        >>> from cardlab import casino
        >>> state = casino.position(["9H", "KS"], table="9C 2D")
        >>> state.legal_moves()
        <2 moves: 9H takes 9C, trail 9H>
        """

    def view(self, seat: int | None = None) -> View:
        """Return what `seat` may know. With no seat, all hands lie face up.

        >>> from cardlab import casino
        >>> state = casino.position(["9H", "KS"], table="9C 2D")
        >>> state.view(1).hands
        ((None,), (<K♠>,))
        """
        return self.seen_by(seat if seat is None else check_seat("seat", seat, len(self.hands)))

    def seen_by(self, seat: int | None) -> View:
        """Return the view of a seat that is known to exist, or of an `ONLOOKER`."""
        view: View = game_of(self).view_of(self, seat)
        return view

    @property
    @abstractmethod
    def card_count(self) -> int:
        """Return how many cards there are in all. A position may have only part of the pack."""

    @abstractmethod
    def score_lines(self) -> list[ScoreLine]:
        """Return where the points of a finished round come from."""

    @abstractmethod
    def after_move(self, move: object, seat: int) -> Self:
        """Check a move by `seat`, and make it."""

    def play(self, move: Move | str) -> Self:
        """Return the state after a move or its text, or raise `IllegalMove`.

        >>> from cardlab import casino
        >>> state = casino.position(["9H", "KS"], table="9C 2D")
        >>> state.play("9H takes 9C").taken[0]
        (<9♥>, <9♣>)
        """
        if self.turn is None:
            raise IllegalMove("turn", N_("The round is over, so nothing more can be played."))
        return self.after_move(move, self.turn)

    def since(self, earlier: "State | None" = None) -> list[Self]:
        """Return the states that lead from `earlier` to this one, which is the last of them."""
        states: list[Self] = []
        state: Self | None = self
        while state is not None and state is not earlier:
            states.append(state)
            state = state.previous
        return states[::-1]

    def events_since(self, earlier: "State | None" = None) -> list[Event]:
        return [event for state in self.since(earlier) for event in state.events]

    def changed(self, *events: Event, **changes: object) -> Self:
        """Return a copy with more events and other values, five times as fast as `replace`."""
        state, values = _new(type(self)), self.__dict__.copy()
        values |= changes
        if events:
            values["events"] += events
        values["_memo"] = None
        _set(state, "__dict__", values)
        return state

    def known_to(self, seat: int | None) -> dict[str, Any]:
        """Return the fields that the views of all games have."""

        def witnessed(events: Iterable[Event]) -> tuple[Event, ...]:
            seen = (event if seat is None else event.seen_by(seat) for event in events)
            return tuple(event for event in seen if event)

        return {
            "seat": seat,
            "turn": self.turn,
            "dealer": self.dealer,
            "totals": self.totals,
            "hands": tuple(
                hand if seat in (None, holder) else face_down(hand)
                for holder, hand in enumerate(self.hands)
            ),
            "history": witnessed(self.events_since()),
            "events": witnessed(self.events),
        }

    def __repr__(self) -> str:
        moment = "round over" if self.turn is None else f"seat {self.turn} to move"
        return f"<{self.game}: {len(self.hands)} players, {moment}>"

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()


def _seat_to_move(turn: int | None) -> int:
    if turn is None:
        raise ValueError("The round is over, so nobody is to move.")
    return turn


def next_dealer(state: State) -> int:
    return (state.dealer + 1) % len(state.hands)
