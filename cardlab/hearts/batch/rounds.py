"""These rounds start from one view and go on in step, a card at a time."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Self

import numpy as np

from cardlab.cards import PACK, Card, face_up, without
from cardlab.game import seats_from
from cardlab.hearts.batch import bits
from cardlab.hearts.batch.bits import Bits, Flags, Floats, Numbers, when
from cardlab.hearts.engine.deductions import with_refused_suit
from cardlab.hearts.engine.scoring import penalties
from cardlab.hearts.engine.view import View

A_QUEEN = 1 << 5  # a tally of penalty cards counts 1 for a heart and this for a Q♠
NOBODY, SEVERAL = -1, -2
_ARRANGED = "turn", "_rows", "_place", "_seats"  # they hold nothing of a round's own


class Rounds:
    """The last axis of each array is the round. Hands hold only what the view shows."""

    def __init__(self, view: View) -> None:
        self.rules, self.players, self.dealer = view.rules, len(view.hands), view.dealer
        self.pass_offset = view.pass_offset
        self.cards_left = sum(map(len, view.hands)) - view.discards_due
        self.played = len(view.layer)
        self.opens = view.first_trick and view.rules.club_opens and not view.trick
        self.leader = np.array([view.leader])
        self.held, self.doubled = _sets([face_up(hand) for hand in view.hands])
        gone = [card for pile in (*view.taken, view.trick) for card in pile]
        (self.out,), (self.out_twice,) = _sets([without(view.rules.pack, gone)])
        self.layer = np.zeros((self.players, 1), np.int64)
        self.layer[: self.played, 0] = [bits.BIT[card] for card in view.layer]
        self.led = bits.suits_of(self.layer[0])
        self.live = np.bitwise_xor.reduce(self.layer) & self.led  # twins cancel
        self.pot = np.array([_tally(view.trick)])
        self.taken = np.array([[_tally(pile)] for pile in view.piles])
        self.taker = _sole_taker(self.taken)
        self.is_broken = np.array([view.hearts_broken])
        self.is_first = np.array([view.first_trick])
        self.refused = bits.array([_refused_suits(view)])
        self.kitty = bits.array([bits.BIT[card] for card in face_up(view.kitty)])[:, None]
        self._rows, self._seats = np.arange(1), np.arange(2 * self.players) % self.players
        self._arrange()

    @property
    def size(self) -> int:
        return len(self.leader)

    def select(self, rows: Numbers) -> Self:
        """These rounds as a new batch, in which one may stand many times."""
        chosen = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, np.ndarray) and name not in _ARRANGED:
                setattr(chosen, name, value.take(rows, axis=-1))
        chosen._rows = np.arange(len(rows))
        chosen._arrange()
        return chosen

    @property
    def hand(self) -> Bits:
        """Return the hand of the player to move."""
        hand: Bits = self.held.take(self._place)
        return hand

    def unseen(self) -> Bits:
        """Return the cards that the player to move has not seen."""
        unseen: Bits = self.out & ~self.hand
        if self.rules.packs == 2:
            unseen |= self.out_twice & ~self.doubled.take(self._place)
        return unseen

    def legal(self) -> Bits:
        hand = self.hand
        if self.played:
            following = hand & self.led
            if self.is_first.any():
                hand = bits.either(bits.but_when(self.is_first, hand, bits.PENALTIES), hand)
            return bits.either(following, hand)
        free = bits.either(bits.but_when(~self.is_broken, hand, bits.HEARTS), hand)
        return bits.either(bits.lowest(hand & bits.CLUBS), free) if self.opens else free

    def play(self, card: Bits) -> Flags:
        """Play a card, and return the rounds in which the next mover has taken up the kitty."""
        self.remove(card)
        self.out ^= card & ~self.out_twice
        if self.rules.packs == 2:
            self.out_twice &= ~card
        if self.played:
            self.refused |= when(card & self.led == 0, self.led)
        else:
            self.led = bits.suits_of(card)
        self.layer[self.played] = card
        self.live ^= card & self.led
        self.pot += tally(card)
        self.opens = False
        self.cards_left -= 1
        self.played = (self.played + 1) % self.players
        if self.played:
            self._arrange()
            return np.zeros(0, bool)
        return self._judge()

    def add(self, card: Bits, seat: int | None = None) -> None:
        """Add a card to a seat's hand, or else to that of the player to move."""
        place = self._place if seat is None else self._rows + seat * self.size
        hand = self.held.take(place)
        self.doubled.put(place, self.doubled.take(place) | hand & card)
        self.held.put(place, hand | card)

    def remove(self, card: Bits) -> None:
        if self.rules.packs == 2:
            doubled = self.doubled.take(self._place)
            self.doubled.put(self._place, doubled & ~card)
            card = card & ~doubled
        self.held.put(self._place, self.hand & ~card)

    def bury(self, card: Bits, seat: int | None = None) -> None:
        self.taken.reshape(-1)[self._place if seat is None else self._rows + seat * self.size] += (
            tally(card)
        )
        self.taker = _sole_taker(self.taken)

    def turn_to(self, seat: int) -> None:
        """Give a seat the turn before the first lead, so that it can choose its pass."""
        self.leader = np.full(self.size, seat)
        self._arrange()

    def exchange(self, passes: Sequence[Sequence[Bits]]) -> None:
        """Hand over the cards that each seat has removed, and find the opening leader."""
        for seat, cards in enumerate(passes):
            for card in cards:
                self.add(card, (seat + self.pass_offset) % self.players)
        seats = seats_from(self.dealer + 1, self.players)
        self.leader = np.full(self.size, seats[0])
        if self.opens:
            club = bits.lowest(np.bitwise_or.reduce(self.held) & bits.CLUBS)
            for seat in reversed(seats):
                self.leader[self.held[seat] & club != 0] = seat
        self._arrange()

    def points(self) -> Floats:
        """Return each seat's points at the end. A shooter takes points off."""
        return np.where(self.has_moon, -float(self.rules.moon_points), self.cost())

    def cost(self) -> Floats:
        """Return what the cards that each seat has won cost, moon or no moon."""
        rules, (queens, hearts) = self.rules, queens_and_hearts(self.taken)
        return hearts * float(rules.heart_points) + queens * float(rules.queen_points)

    @property
    def has_moon(self) -> Flags:
        has_all: Flags = self.taken == self.rules.packs * (A_QUEEN + 13)
        return has_all

    def _judge(self) -> Flags:
        self.is_broken |= self.pot > 0  # nobody leads before the layer is complete
        best = bits.highest(self.live)
        is_won = best != 0
        self.leader = (self.leader + (self.layer == best).argmax(axis=0)) % self.players
        self._arrange()
        is_over = is_won | (self.cards_left == 0)
        won = when(is_over, self.pot)
        self.taken.reshape(-1)[self._place] += won
        is_alone = (self.taker == NOBODY) | (self.taker == self.leader)
        self.taker = np.where(won == 0, self.taker, np.where(is_alone, self.leader, SEVERAL))
        self.pot -= won
        self.live = np.zeros_like(best)
        gets_kitty = self.is_first & is_over
        self.is_first = self.is_first & ~is_over
        takes_up: Flags = gets_kitty & is_won & (self.rules.kitty_exchange and len(self.kitty) > 0)
        if gets_kitty.any():
            for card in self.kitty:
                self.add(when(takes_up, card))
                self.bury(when(gets_kitty & ~takes_up, card))
        return takes_up

    def _arrange(self) -> None:
        self.turn = self._seats[self.played :].take(self.leader)
        self._place = self.turn * self.size + self._rows  # in the flattened arrays of seats


def tally(card: Bits) -> Numbers:
    counted: Numbers = (card & bits.HEARTS != 0) + when(card == bits.QUEEN, A_QUEEN)
    return counted


def queens_and_hearts(tallies: Numbers) -> tuple[Numbers, Numbers]:
    return tallies >> 5, tallies & A_QUEEN - 1


def _tally(cards: Iterable[Card]) -> int:
    hearts, queens = penalties(cards)
    return hearts + A_QUEEN * queens


def _sets(piles: Sequence[Sequence[Card]]) -> tuple[Bits, Bits]:
    """Return for each pile the cards that it has, and those that it has twice."""
    twins = (without(pile, set(pile)) for pile in piles)
    return bits.array([[bits.of(p)] for p in piles]), bits.array([[bits.of(p)] for p in twins])


def _sole_taker(taken: Numbers) -> Numbers:
    takers = (taken > 0).sum(axis=0)
    return np.where(takers == 1, taken.argmax(axis=0), np.where(takers == 0, NOBODY, SEVERAL))


def _refused_suits(view: View) -> int:
    """Return the suits in which someone has shown a void."""
    refused = {suit for _event, suit in with_refused_suit(view)}
    return bits.of(card for card in PACK if card.suit in refused)
