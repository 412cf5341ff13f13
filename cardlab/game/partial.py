"""A partial state is a moment of a round of which a record gives only some of the cards.

It takes any move that some deal allows, and notes what the move shows of the unknown cards. No
deal is ever chosen, so nothing that it holds is a guess.
"""

import random
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple, Self

from cardlab.cards import Card, Cards, deal_to_fit, face_up, missing, without
from cardlab.game.checks import too_many_copies
from cardlab.game.events import Event
from cardlab.game.refusals import IllegalMove, require_held
from cardlab.game.scoring import Points
from cardlab.game.seats import ONLOOKER, Names, replaced
from cardlab.game.state import Move, State, View
from cardlab.game.unknown import (
    Gap,
    Unknown,
    arranged,
    as_seen,
    can_be_dealt,
    filled_in,
    narrowed,
    unknown_in,
)
from cardlab.language import N_, _

Hands = tuple[Cards, ...]
_BACKS_FOR_SOME = 3  # stand for a number of cards that is not known


class OneTooMany(IllegalMove):
    """Every copy of a card is somewhere else."""

    def __init__(self, card: Card, packs: int) -> None:
        super().__init__("turn", too_many_copies(packs), card=card)
        self.card = card


class HeldAllAlong(IllegalMove):
    """A card shows that the move which led to `earlier` broke a rule."""

    def __init__(self, rule: str, card: Card, earlier: State) -> None:
        reason = N_("You cannot hold the {card}, or playing the {earlier} was not allowed.")
        super().__init__(rule, reason, card=card, earlier=earlier.move)
        self.card, self.earlier = card, earlier


@dataclass(frozen=True)
class EndedUnscored(Event):
    explains_score = True

    def tell(self, names: Names) -> str:
        return _("The round is over. The record does not show enough cards to score it.")


class Foreseen(NamedTuple):
    """This is a move of a record's main line, and what later moves show of the hands after it."""

    move: Move | None
    hands: Hands


@dataclass(frozen=True, kw_only=True, repr=False)
class Partial(State):
    """A game's partial state derives from this, and then from its ordinary state."""

    ordinary: ClassVar[type[State]]
    undealt: ClassVar[str]  # the name of the pile that is no player's

    gaps: Gap = Gap.NONE
    ahead: tuple[Foreseen, ...] = field(default=(), compare=False)
    as_written: Self | None = field(default=None, compare=False)  # the start, without hindsight

    @classmethod
    def of(cls, state: State, gaps: Gap, **more: Any) -> Self:
        """Return a start that has unknown cards as a partial state, or raise `ValueError`."""
        start = cls(**_fields_of(state, cls.ordinary) | more, gaps=gaps)
        is_short = len(start.known_cards) + len(start.unknown_cards) < len(state.rules.pack)
        if is_short or gaps & (Gap.HAND_SIZES | Gap.STOCK_SIZE) or not all(map(all, state.taken)):
            start = start.changed(gaps=gaps | Gap.PAST)
        if not start.can_be:
            raise ValueError(_("With each x, that is more cards than the game has."))
        return start

    # What each game says.

    @property
    @abstractmethod
    def on_table(self) -> Cards: ...

    @abstractmethod
    def cards_moved(self, seat: int) -> tuple[Cards, Cards]:
        """Return the cards that left a seat's hand with the last move, and those that joined it."""

    @abstractmethod
    def dealt_at_random(self, rng: random.Random) -> State:
        """Return an ordinary state that agrees with all that is known."""

    @abstractmethod
    def why_not_held(self, seat: int, card: Card) -> IllegalMove:
        """Say why none of a hand's unknown cards is this one, of which a copy is unseen."""

    def unwritten(self, seat: int | None, move: str) -> Move | None:
        """Return a face-down move that must come before this one, which may name its seat.

        Raise `IllegalMove` if the missing move is one that the record has to give.
        """
        return None

    def completed(self, moves: list[Move], end: Self) -> tuple[Self, list[Move]]:
        """Return this start and its moves, with any cards that the end of the round gives away."""
        return self, moves

    def simplified(self) -> State:
        """Return this start as an ordinary state, if that loses nothing."""
        return self

    # What is known.

    @property
    def is_partial(self) -> bool:
        return bool(self.gaps & ~Gap.DEALER or self.unknown_cards)

    @property
    def is_turn_known(self) -> bool:
        return Gap.TURN not in self.gaps

    @property
    def piles(self) -> Hands:
        """Return the piles that can have unknown cards."""
        return *self.hands, *self.taken, getattr(self, self.undealt)

    def with_piles(self, piles: Iterable[Cards]) -> Self:
        *held, undealt = piles
        hands, taken = tuple(held[: len(self.hands)]), tuple(held[len(self.hands) :])
        return self.changed(hands=hands, taken=taken, **{self.undealt: undealt})

    @property
    def known_cards(self) -> Cards:
        return face_up(sum(self.piles, self.on_table))

    @property
    def unknown_cards(self) -> tuple[Unknown, ...]:
        return unknown_in(sum(self.piles, ()))

    @property
    def pool(self) -> Cards:
        """Return the copies that are not known to be anywhere."""
        return missing(self.rules.pack, self.known_cards)

    @property
    def card_count(self) -> int:
        is_open = self.gaps & (Gap.HAND_SIZES | Gap.STOCK_SIZE)
        return len(self.known_cards) + (0 if is_open else len(self.unknown_cards))

    @property
    def can_be(self) -> bool:
        return not (unknown := self.unknown_cards) or can_be_dealt(unknown, self.pool)

    # Playing.

    def play(self, move: Move | str) -> Self:
        state = State.play(self, move)
        if self.ahead and self.ahead[0].move == state.move:
            return state.holding(self.ahead[0].hands).changed(previous=self, ahead=self.ahead[1:])
        return state.changed(previous=self, ahead=())

    def allows_for_sure(self, move: Move) -> bool:
        """Return whether a move is made with known cards, and is legal whatever the others are."""
        return move in self.legal_moves()

    def holding(self, hands: Hands) -> Self:
        state = self
        for seat, cards in enumerate(hands):
            state = state if all(state.hands[seat]) else state.showing(seat, cards)
        return state

    def showing(self, seat: int, cards: Cards) -> Self:
        """Return the state in which a hand is known to have these cards, or raise `IllegalMove`."""
        state = self
        for card in missing(face_up(cards), self.hands[seat]):
            hand = state.hands[seat]
            if all(hand):
                require_held(face_up(cards), hand)
            if card not in state.pool:
                raise OneTooMany(card, self.rules.pack_count)
            if not (fitting := [each for each in unknown_in(hand) if card in each.possible]):
                raise self.why_not_held(seat, card)
            # Another may have been this card, and so now stands for whatever the chosen one was.
            chosen = min(fitting, key=lambda each: len(each.possible))
            wider = {
                each: Unknown(each.possible | chosen.possible) for each in {*fitting} - {chosen}
            }
            rest = [
                wider.get(each, each) if isinstance(each, Unknown) else each
                for each in without(hand, [chosen])
            ]
            state = state.changed(hands=replaced(state.hands, seat, arranged((card, *rest))))
        return state

    def parting_with(self, seat: int, cards: Cards) -> Self:
        """Return the state in which a hand is about to give cards away.

        An unknown one may be any of the hand, so all that is not named becomes unknown alike.
        """
        state, named = self.showing(seat, cards), face_up(cards)
        if all(cards):
            return state
        rest, pool = without(state.hands[seat], named), frozenset(state.pool)
        known = frozenset(face_up(rest))
        either = Unknown(known.union(*(each.possible & pool for each in unknown_in(rest))))
        state = state.with_piles(narrowed(pile, known - pool) for pile in state.piles)
        return state.changed(hands=replaced(state.hands, seat, named + (either,) * len(rest)))

    # Looking.

    def blanked(self, view: View) -> dict[str, Any]:
        """Return the fields that a view of any game has otherwise, where something is unknown."""
        hands = [as_seen(hand) for hand in view.hands]
        if Gap.HAND_SIZES in self.gaps:
            backs = (None,) * _BACKS_FOR_SOME
            hands = [face_up(hand) + (backs if None in hand else ()) for hand in hands]
        turn = ONLOOKER if Gap.TURN in self.gaps else self.turn
        return {"hands": tuple(hands), "turn": turn, "gaps": self.gaps, "totals": self._stakes}

    @property
    def _stakes(self) -> tuple[Points, ...]:
        """Return the totals, unless nobody can tell what this round has added to them so far."""
        return () if Gap.PAST in self.gaps else self.totals

    def filled_at_random(self, rng: random.Random) -> Self:
        slots = [card.possible for card in self.unknown_cards]
        dealt = iter(deal_to_fit(slots, self.pool, rng))
        state = self.with_piles(filled_in(pile, dealt) for pile in self.piles)
        return state.changed(hands=tuple(map(arranged, state.hands)), totals=self._stakes)

    def as_ordinary(self) -> Any:
        return self.ordinary(**_fields_of(self, self.ordinary))


def in_hindsight(states: Sequence[Partial]) -> tuple[State, list[Move]]:
    """Return the start and the moves of a line of play, with what its later moves show.

    A card that someone plays was in their hand ever since they last took up an unknown one.
    """
    written = states[0]
    start, moves = written.completed([each.move for each in states[1:] if each.move], states[-1])
    if start is not written or moves != [each.move for each in states[1:]]:
        states = [start]
        for move in moves:
            states = [*states, states[-1].play(move)]
    held = [tuple(map(face_up, states[-1].hands))]
    for after, before in pairwise(states[::-1]):
        held.append(tuple(_held(before, after, *each) for each in enumerate(held[-1])))
    first, *later = held[::-1]
    ahead = tuple(map(Foreseen, moves, later))
    return start.holding(first).changed(ahead=ahead, as_written=written).simplified(), moves


def _held(before: Partial, after: Partial, seat: int, later: Cards) -> Cards:
    """Return the cards that a hand surely had before a move, given those that it had after."""
    gone, joined = after.cards_moved(seat)
    shown = (missing(later, joined) if all(joined) else ()) + face_up(gone)
    known = face_up(before.hands[seat])
    return known + missing(shown, known)


def _fields_of(state: State, kind: type[State]) -> dict[str, Any]:
    return {each.name: getattr(state, each.name) for each in fields(kind) if each.init}
