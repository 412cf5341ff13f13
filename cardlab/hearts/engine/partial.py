"""This plays a round of Hearts in which some cards are unknown.

Every limit on a card comes from one other card in the same hand. So the ordinary rules, asked about
two cards at a time, say what a play rules out.
"""

import random
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from typing import ClassVar, Self

from cardlab import game
from cardlab.cards import (
    PACK,
    Card,
    Cards,
    Suit,
    face_up,
    in_order,
    is_card,
    missing,
    without,
    words,
)
from cardlab.game import IllegalMove, Moves, first_of, replaced, seats_from
from cardlab.game.partial import EndedUnscored, HeldAllAlong, Partial
from cardlab.game.unknown import (
    UNKNOWN,
    Gap,
    as_seen,
    filled_in,
    narrowed,
    split_unknown,
    unknown_in,
)
from cardlab.hearts.engine import tricks
from cardlab.hearts.engine.events import Discarded, KittyTaken, Played, Received
from cardlab.hearts.engine.moves import Discard, Moon, Move, Pass, read_move, selections
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import PENALTY_CARDS
from cardlab.hearts.engine.state import Phase, State
from cardlab.hearts.engine.view import view_of
from cardlab.language import N_

_LOWEST_CLUB = tricks.lowest_club(PACK)


def read_recorded_move(text: str) -> Move:
    """Read a move in which `x` may stand for a card that is given away face down."""
    named, unknown = split_unknown(text)
    if not unknown:
        return read_move(text)
    if not named:
        reason = N_(
            "A card in a trick cannot be x, since the winner turns on it. "
            "Stop before this card, or start after this trick."
        )
        raise IllegalMove("turn", reason)
    move = read_move(named)
    if isinstance(move, Pass | Discard):
        return replace(move, cards=move.cards + unknown)
    return read_move(text)


@dataclass(frozen=True, kw_only=True, repr=False)
class PartialState(Partial, State):
    """Where the sizes of the hands are not known, each has as many cards as it can have."""

    ordinary: ClassVar[type[State]] = State
    undealt: ClassVar[str] = "kitty"

    rules: Rules
    opener: int | None = field(default=None, compare=False)  # who leads first after a deal

    @property
    def on_table(self) -> Cards:
        return self.trick

    @property
    def can_be(self) -> bool:
        return Gap.HAND_SIZES in self.gaps or super().can_be

    @property
    def points(self) -> tuple[Fraction, ...] | None:
        return super().points if self.is_over and self._can_be_scored else None

    @property
    def _can_be_scored(self) -> bool:
        return PENALTY_CARDS.isdisjoint(self.pool)

    def legal_moves(self) -> Iterable[Move]:
        """Return the moves that are legal whatever the unknown cards are."""
        if self.turn is None or Gap.TURN in self.gaps:
            return ()
        hand = self.hands[self.turn]
        if self.phase is not Phase.PLAY:
            due = self.cards_due
            return (
                Moves(lambda: map(self.giving_up, selections(face_up(hand), due)))
                if due
                else State.legal_moves(self)
            )
        others, strict = self._may_hold(self.turn), self.changed(gaps=Gap.NONE)
        return tuple(
            card for card in dict.fromkeys(face_up(hand)) if others.isdisjoint(strict._bars(card))
        )

    def _may_hold(self, seat: int) -> set[Card]:
        hand = self.hands[seat]
        possible = {card for each in {*unknown_in(hand)} for card in each.possible}
        return possible.intersection(self.pool).union(face_up(hand))

    def after_move(self, move: object, seat: int) -> Self:
        move = read_recorded_move(str(move))
        if isinstance(move, Card) and self.phase is Phase.PLAY:
            state = self._play_known(seat, move)
        elif isinstance(move, Pass) and self.phase is Phase.PASS:
            state = self.showing(seat, move.cards).changed(move=move, events=())
            state = state._choose_pass(seat, move.cards)
        elif isinstance(move, Discard) and self.phase is Phase.DISCARD:
            state = self.parting_with(seat, move.cards).changed(move=move, events=())
            state = state._discard(seat, state._given(seat, move.cards))
        elif isinstance(move, Moon):
            state = super().after_move(move, seat)
        else:
            raise IllegalMove("turn", self.phase.value)
        if not state.can_be:
            if self._opens:
                raise _not_the_lowest_club(move)
            rules = self._bars(move).values() if isinstance(move, Card) else ()
            reason = N_("No deal of the unknown cards allows this move after the earlier ones.")
            raise IllegalMove(next(iter(rules), "turn"), reason)
        return state

    def _given(self, seat: int, cards: Cards) -> Cards:
        """Return the cards of a move as the hand has them, whose unknown ones are now all alike."""
        return filled_in(cards, [*unknown_in(self.hands[seat]), *unknown_in(cards)])

    def _exchange(self) -> Self:
        state, givers = self, seats_from(self.dealer + 1, len(self.hands))
        for seat, cards in zip(givers, self.passes, strict=True):
            state = state.parting_with(seat, cards)
        return State._exchange(state.changed(passes=tuple(map(state._given, givers, self.passes))))

    def open_play(self) -> Self:
        state = super().open_play()
        if not self.rules.club_opens:
            return state
        seats = self._possible_openers()
        if seats[1:] and self.opener not in seats:
            return state.changed(gaps=self.gaps | Gap.TURN)
        seat = self.opener if self.opener in seats else seats[0]
        return state.changed(leader=seat, turn=seat)

    def _possible_openers(self) -> list[int]:
        """Return the seats that would lead, if one of them had the lowest club that it can."""
        known, first = tuple(map(face_up, self.hands)), self.dealer + 1
        seats = []
        for seat in seats_from(first, len(known)):
            hands = replaced(known, seat, tuple(self._may_hold(seat)))
            seats += [seat] if tricks.opening_leader(hands, first % len(known)) == seat else []
        return seats or [tricks.opening_leader(known, first % len(known))]

    @property
    def _opens(self) -> bool:
        is_first = self.phase is Phase.PLAY and self.first_trick and not self.trick
        return is_first and self.rules.club_opens

    def _bars(self, card: Card) -> dict[Card, str]:
        """Return the cards that the mover cannot hold and still play this one, with the rules."""
        led = self.layer[0].suit if self.layer else None
        may_be_broken = self.hearts_broken or Gap.LEADS in self.gaps
        return _barring(card, led, self.first_trick, self._opens, may_be_broken)

    def _bars_elsewhere(self, seat: int, card: Card) -> frozenset[Card]:
        """Return the cards with which another seat would have made this opening lead."""
        first = self.leader if self.opener is None else (self.dealer + 1) % len(self.hands)
        hands = replaced(((),) * len(self.hands), self.leader, (card,))
        return frozenset(
            other
            for other in PACK
            if tricks.lowest_club((other,))
            and tricks.opening_leader(replaced(hands, seat, (other,)), first) == seat
        )

    def _play_known(self, seat: int, card: Card) -> Self:
        if Gap.TURN in self.gaps:
            if self.opener is not None:
                raise _not_the_lowest_club(card)
            reason = N_("The record does not show who leads. Write the name before the {card}.")
            raise IllegalMove("opening-lead", reason, card=card)
        state = self.showing(seat, (card,))
        if Gap.LEADS in self.gaps and card in PENALTY_CARDS:
            state = state.changed(hearts_broken=True, gaps=self.gaps & ~Gap.LEADS)
        hands = [*state.hands]
        hands[seat] = narrowed(hands[seat], frozenset(state._bars(card)))
        for other in {*range(len(hands))} - {seat} if self._opens else ():
            barred = self._bars_elsewhere(other, card)
            if not barred.isdisjoint(face_up(hands[other])):
                raise _not_the_lowest_club(card)
            hands[other] = narrowed(hands[other], barred)
        state = state.changed(hands=tuple(hands))
        allowed, _rule = state.limit_on(face_up(hands[seat]))  # unknown cards bar none
        return state.changed(_memo=allowed)._play_card(seat, card)

    def why_not_held(self, seat: int, card: Card) -> IllegalMove:
        for after in self.since()[::-1]:
            before, played = after.previous, first_of(Played, after.events)
            if before is None or played is None:
                continue
            if played.seat != seat:
                if before._opens and card in before._bars_elsewhere(seat, played.card):
                    return HeldAllAlong("opening-lead", card, after)
            elif rule := before._bars(played.card).get(card):
                return HeldAllAlong(rule, card, after)
        reason = N_("The {card} cannot have come to this hand.")
        return IllegalMove("turn", reason, card=card)

    def go_on(self) -> Self:
        unknown = self.unknown_cards
        is_only_buried = unknown and len(unknown) == len(unknown_in(self.buried))
        if any(self.hands) or not is_only_buried or len(unknown) != len(self.pool):
            return super().go_on()
        # The cards that were never played are the buried ones.
        state = self.with_piles(filled_in(pile, self.pool) for pile in self.piles)
        return State.go_on(state.changed(buried=in_order(filled_in(self.buried, self.pool))))

    def end_round(self) -> Self:
        if self._can_be_scored:
            return super().end_round()
        return self.changed(EndedUnscored(), turn=None)

    def unwritten(self, seat: int | None, move: str) -> Move | None:
        if not (due := self.cards_due) or self.turn is None:
            return None
        is_play, is_own = [*map(is_card, words(move))] == [True], seat in (None, self.turn)
        if all(self.hands[self.turn]):
            if is_play and self.phase is Phase.PASS:
                reason = N_(
                    "The pass of a known hand is missing. Write it, or if the hand is given as it "
                    "was after the pass, say who leads with “Turn:”."
                )
                raise IllegalMove("passing", reason)
            return None
        if self.phase is Phase.PASS:
            return Pass((UNKNOWN,) * due) if is_play or not is_own else None
        return Discard((UNKNOWN,) * due) if is_play and is_own else None

    def cards_moved(self, seat: int) -> tuple[Cards, Cards]:
        gone: Cards = ()
        joined: Cards = ()
        for event in self.events:
            if isinstance(event, Received) and event.giver == seat:
                gone += event.cards
            elif isinstance(event, Received | KittyTaken) and event.seat == seat:
                joined += tuple(card or UNKNOWN for card in event.cards)
            elif isinstance(event, Played) and event.seat == seat:
                gone += (event.card,)
            elif isinstance(event, Discarded) and event.seat == seat:
                gone += face_up(event.cards)
        return gone, joined

    def completed(self, moves: list[game.Move], end: Self) -> tuple[Self, list[game.Move]]:
        if not end.buried or not all(end.buried) or self.buried:
            return self, moves
        if not any(isinstance(move, Discard) for move in moves):
            return self.changed(kitty=end.buried), moves
        return self, [Discard(end.buried) if isinstance(each, Discard) else each for each in moves]

    def simplified(self) -> game.State:
        """A whole round of plays alone gives every hand."""
        written = self.as_written or self
        is_plays_alone = self.phase is Phase.PLAY and not any(map(face_up, written.hands))
        is_all_known = not self.is_partial and all(
            all(each.move.cards) for each in self.ahead if isinstance(each.move, Discard)
        )
        state: game.State = self.as_ordinary() if is_plays_alone and is_all_known else self
        return state

    def seen_by(self, seat: int | None) -> game.View:
        known = self.changed(taken=tuple(map(face_up, self.taken)), buried=face_up(self.buried))
        view = view_of(known, seat)
        return replace(
            view,
            **self.blanked(view),
            kitty=as_seen(view.kitty),
            passes=tuple(map(as_seen, view.passes)),
            buried=view.buried + as_seen(unknown_in(self.buried)),
        )

    def dealt_at_random(self, rng: random.Random) -> State:
        state = self._counted()
        if Gap.HAND_SIZES not in self.gaps and state._opens and Gap.TURN not in self.gaps:
            state = state._with_an_opening_lead()
        before, state = state, state.filled_at_random(rng)
        whole: State = state.as_ordinary()
        if (owner := self.kitty_winner) is not None and not all(self.buried):
            dealt = missing(state.taken[owner], before.taken[owner])
            whole = whole.changed(buried=filled_in(self.buried, dealt[::-1]))
        givers = seats_from(self.dealer + 1, len(self.hands))
        passes = tuple(
            in_order(filled_in(cards, rng.sample(rest, len(rest))))
            for seat, cards in zip(givers, self.passes, strict=False)
            for rest in [without(whole.hands[seat], face_up(cards))]
        )
        whole = whole.changed(passes=passes)
        if Gap.TURN in self.gaps:
            return whole.open_play()
        return (
            whole
            if whole.is_over or any(whole.hands) or whole.phase is Phase.MOON
            else whole.go_on()
        )

    def _counted(self) -> Self:
        """Return the state with the largest hands that fit, if their sizes are not known."""
        state = self.changed(gaps=self.gaps & ~Gap.HAND_SIZES)
        while not state.can_be and all(map(unknown_in, state.hands)):
            state = state.changed(hands=tuple(hand[:-1] for hand in state.hands))
        return state

    def _with_an_opening_lead(self) -> Self:
        """Return the state in which the leader has the lowest card that can open the round."""
        for card in PACK:
            with suppress(IllegalMove):
                after = self.after_move(card, self.leader)
                hand = (card, *after.hands[self.leader])
                return self.changed(hands=replaced(after.hands, self.leader, hand))
        return self


@cache
def _barring(
    card: Card, led: Suit | None, first_trick: bool, opens: bool, hearts_broken: bool
) -> dict[Card, str]:
    def limit(hand: Cards) -> tricks.Limit:
        if led:
            return tricks.limit_on_follow(hand, led, first_trick)
        return tricks.limit_on_lead(hand, opens, hearts_broken)

    limits = {other: limit((card, other)) for other in PACK}
    return {other: rule for other, (allowed, rule) in limits.items() if card not in allowed}


def _not_the_lowest_club(move: Move) -> IllegalMove:
    reason = N_("The round opens with the lowest club, and here that cannot be the {card}.")
    return IllegalMove("opening-lead", reason, card=move)
