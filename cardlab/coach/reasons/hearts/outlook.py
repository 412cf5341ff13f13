"""What the player to move in Hearts can tell about each card that they may play."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from cardlab.cards import Card, Cards, Rank, Suit, without
from cardlab.coach.counting import cards_out, passed, voids
from cardlab.game import seats_from
from cardlab.hearts.scoring import PENALTY_CARDS, QUEEN_OF_SPADES, cost, penalties
from cardlab.hearts.tricks import best_card, contenders
from cardlab.hearts.view import View


def of_suit(suit: Suit, cards: Cards) -> Cards:
    return tuple(card for card in cards if card.suit is suit)


def is_high(card: Card) -> bool:
    return card.rank >= Rank.TEN


def is_over_queen(card: Card) -> bool:
    return card.suit is Suit.SPADES and card.rank > Rank.QUEEN


class Outlook:
    def __init__(self, view: View) -> None:
        self.view, self.hand, self.out = view, view.hand, cards_out(view)
        allowed, self.rule = view._bare()._limit(view.hand)
        self.plays = [Play(self, card) for card in dict.fromkeys(allowed)]
        self.later = seats_from(view.leader, len(view.hands))[len(view.layer) + 1 :]
        self.voids = voids(view)
        seat, given = passed(view) or (None, ())
        self._may_be_behind = self.out if seat in self.later else without(self.out, given)

    def may_come(self, card: Card) -> bool:
        """Whether someone after this player could hold it."""
        may_follow = any(card.suit not in self.voids[seat] for seat in self.later)
        return may_follow and card in self._may_be_behind

    def has_gone(self, twin: Card) -> bool:
        """Whether the other copy of a card in the hand or the layer is out of play."""
        in_play = self.out + self.hand + self.view.layer
        return self.view.rules.packs == 2 and in_play.count(twin) == 1

    @cached_property
    def points_are_out(self) -> bool:
        return not PENALTY_CARDS.isdisjoint(self.out)

    @cached_property
    def moon_seat(self) -> int | None:
        """Who has won all the points seen so far, and a third of the cards that a moon needs."""
        counts = [sum(penalties(pile)) for pile in self.view._piles]
        most, needed = max(counts), len(PENALTY_CARDS) * self.view.rules.packs
        return counts.index(most) if most == sum(counts) and 3 * most >= needed else None


@dataclass(frozen=True)
class Play:
    outlook: Outlook
    card: Card

    @property
    def layer(self) -> Cards:
        return (*self.outlook.view.layer, self.card)

    @property
    def led(self) -> Suit:
        return self.layer[0].suit

    @property
    def is_lead(self) -> bool:
        return len(self.layer) == 1

    @property
    def is_thrown(self) -> bool:
        return self.card.suit is not self.led

    @property
    def is_queen(self) -> bool:
        return self.card is QUEEN_OF_SPADES

    @property
    def cancels(self) -> bool:
        return not self.is_thrown and self.card in self.outlook.view.layer

    @property
    def is_top(self) -> bool:
        """Whether it would have the crown."""
        return best_card(self.layer) is self.card

    @cached_property
    def above(self) -> list[Card]:
        """The cards in the trick that beat it, the highest first."""
        if self.is_thrown or self.cancels:
            return []
        return sorted((card for card in contenders(self.layer) if card > self.card), reverse=True)

    @property
    def shield(self) -> Card | None:
        """A higher card in the trick that nobody can cancel."""
        return next((card for card in self.above if not self.outlook.may_come(card)), None)

    @property
    def cannot_win(self) -> bool:
        has_too_many_above = len(self.above) > len(self.outlook.later)
        return self.is_thrown or self.cancels or bool(self.shield) or has_too_many_above

    @property
    def suit_out(self) -> Cards:
        return of_suit(self.card.suit, self.outlook.out)

    @property
    def higher_out(self) -> Cards:
        return tuple(card for card in self.suit_out if card > self.card)

    @property
    def lower_out(self) -> Cards:
        return tuple(card for card in self.suit_out if card < self.card)

    @property
    def may_be_beaten(self) -> bool:
        return any(map(self.outlook.may_come, self.higher_out))

    @property
    def must_win(self) -> bool:
        return self.is_top and not self.may_be_beaten and not self.outlook.may_come(self.card)

    @property
    def stake(self) -> Fraction:
        view = self.outlook.view
        return cost((*view.trick, self.card), view.rules)

    @property
    def suit_held(self) -> Cards:
        return of_suit(self.card.suit, self.outlook.hand)

    @property
    def has_void_behind(self) -> bool:
        return any(self.led in self.outlook.voids[seat] for seat in self.outlook.later)

    @property
    def risks_queen(self) -> bool:
        return is_over_queen(self.card) and self.outlook.may_come(QUEEN_OF_SPADES)
