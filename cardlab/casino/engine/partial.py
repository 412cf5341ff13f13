"""This plays a round of Casino in which some cards are unknown.

A move shows only one thing of the rest of a hand: its owner keeps a card for each build.
"""

import random
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from cardlab import game
from cardlab.cards import PACK, Card, Cards, face_up, without
from cardlab.casino.engine.building import owned_values
from cardlab.casino.engine.events import Built, Captured, Dealt, DealtIfAny, Trailed
from cardlab.casino.engine.moves import Move, read_move
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import HAND_SIZE, State
from cardlab.casino.engine.table import Spread
from cardlab.casino.engine.turn import Turn
from cardlab.casino.engine.values import capture_values
from cardlab.casino.engine.view import view_of
from cardlab.game import IllegalMove, RoundEnded, first_of, replaced
from cardlab.game.partial import EndedUnscored, Partial
from cardlab.game.unknown import UNKNOWN, Gap, Unknown, as_seen, split_unknown, unknown_in
from cardlab.language import N_, _


def read_recorded_move(text: str) -> Move:
    if split_unknown(text)[1]:
        raise IllegalMove("turn", FACE_UP)
    return read_move(text)


FACE_UP = N_("A card on the table cannot be x, since what can be captured turns on it.")


@dataclass(frozen=True, kw_only=True, repr=False)
class PartialState(Partial, State):
    """A stock of unknown size is as large as it can be.

    Where the sizes of the hands are not known either, each has all the cards that it may yet play.
    """

    ordinary: ClassVar[type[State]] = State
    undealt: ClassVar[str] = "stock"

    rules: Rules

    @property
    def on_table(self) -> Cards:
        return Spread(self.table, self.builds).cards

    @property
    def points(self) -> tuple[int, ...] | None:
        return super().points if self.is_over and not self.pool else None

    def turn_of(self, seat: int) -> Turn:
        """Return the turn of the known cards, whose moves are legal whatever the others are."""
        return replace(super().turn_of(seat), hand=face_up(self.hands[seat]))

    def allows_for_sure(self, move: game.Move) -> bool:
        return self.turn is not None and self.turn_of(self.turn).allows(read_move(str(move)))

    def after_move(self, move: object, seat: int) -> Self:
        played = read_recorded_move(str(move))
        state = self.showing(seat, (played.card,))
        turn = state.turn_of(seat)
        if not all(state.hands[seat]):
            turn = replace(turn, hand=turn.hand + state.pool)
        state = state.make(played, turn).keeping_cards(seat)
        if not state.can_be:
            reason = N_("After this, too few cards are left for the builds that were made.")
            raise IllegalMove("hold-the-card", reason)
        return state

    def keeping_cards(self, seat: int) -> Self:
        """Return the state in which a seat holds a card for each build, or raise `IllegalMove`."""
        hand = rest = self.hands[seat]
        for value in owned_values(self.builds, seat):
            fitting = frozenset(each for each in PACK if value in capture_values(each, self.rules))
            needed = Unknown(fitting)
            if kept := [card for card in rest if card in fitting or card == needed]:
                rest = without(rest, kept[:1])
            elif UNKNOWN in rest:
                hand, rest = (*without(hand, [UNKNOWN]), needed), without(rest, [UNKNOWN])
            else:
                reason = N_("The owner of the build of {value} must hold a card that captures it.")
                raise IllegalMove("hold-the-card", reason, value=value)
        return self.changed(hands=replaced(self.hands, seat, hand))

    def why_not_held(self, seat: int, card: Card) -> IllegalMove:
        reason = N_("You cannot hold the {card}: you had to keep a card for an earlier build.")
        return IllegalMove("hold-the-card", reason, card=card)

    def announce_deal(self, stock: Cards) -> Dealt:
        if Gap.STOCK_SIZE in self.gaps:
            return DealtIfAny(is_last=False)
        return super().announce_deal(stock)

    def end_round(self) -> Self:
        state = super().end_round()
        if not self.pool:
            return state
        events = (each for each in state.events if not isinstance(each, RoundEnded))
        return state.changed(events=(*events, EndedUnscored()))

    def cards_moved(self, seat: int) -> tuple[Cards, Cards]:
        if Gap.HAND_SIZES in self.gaps:  # any card may have been dealt only just now
            return (), (UNKNOWN,)
        plays = (each for each in self.events if isinstance(each, Trailed | Captured | Built))
        gone = tuple(each.card for each in plays if each.seat == seat)
        return gone, (UNKNOWN,) if first_of(Dealt, self.events) else ()

    def seen_by(self, seat: int | None) -> game.View:
        view = view_of(self, seat)
        return replace(
            view,
            **self.blanked(view),
            stock=as_seen(view.stock),
            taken=tuple(map(face_up, self.taken)),
            taken_unknown=tuple(len(unknown_in(pile)) for pile in self.taken),
        )

    def dealt_at_random(self, rng: random.Random) -> State:
        state = self
        if Gap.HAND_SIZES in self.gaps:
            hands = tuple(hand[-HAND_SIZE:] for hand in self.hands)  # kept cards lie last
            left, lap = sum(map(len, self.hands)) - sum(map(len, hands)), HAND_SIZE * len(hands)
            state = self.changed(hands=hands, stock=self.stock + (UNKNOWN,) * (left - left % lap))
        whole: State = state.filled_at_random(rng).as_ordinary()
        return whole


def partial_start(position: State, gaps: Gap) -> PartialState:
    state = PartialState.of(position, gaps)
    for seat in range(len(state.hands)):
        state = state.keeping_cards(seat)
    if not state.can_be:
        raise ValueError(_("Too few cards are left for the owners of these builds."))
    return state
