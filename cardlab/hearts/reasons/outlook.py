"""This is what the player to move in Hearts can tell about each card that they may play."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from cardlab.cards import Card, Cards, Rank, Suit, without
from cardlab.coach.reason import Facts
from cardlab.game import seats_from
from cardlab.hearts.engine.deductions import passed, voids
from cardlab.hearts.engine.scoring import PENALTY_CARDS, QUEEN_OF_SPADES, cost, costly, penalties
from cardlab.hearts.engine.tricks import best_card, contenders
from cardlab.hearts.engine.view import View


def of_suit(suit: Suit, cards: Cards) -> Cards:
    return tuple(card for card in cards if card.suit is suit)


def is_high(card: Card) -> bool:
    return card.rank >= Rank.TEN


def is_over_queen(card: Card) -> bool:
    return card.suit is Suit.SPADES and card.rank > Rank.QUEEN


class TrickOutlook:
    """An outlook holds what is true of the position, whichever card is played."""

    def __init__(self, view: View) -> None:
        self.view, self.hand, self.out = view, view.hand, view.cards_out()
        self.costly = costly(view.rules)
        allowed, self.rule = view.bare_state().limit_on(view.hand)
        self.plays = [CardPlay(self, card) for card in dict.fromkeys(allowed)]
        self.later = seats_from(view.leader, len(view.hands))[len(view.layer) + 1 :]
        self.voids = voids(view)
        seat, given = passed(view) or (None, ())
        self._may_be_behind = self.out if seat in self.later else without(self.out, given)

    def may_come(self, card: Card) -> bool:
        """Return whether someone after this player could hold it."""
        may_follow = any(card.suit not in self.voids[seat] for seat in self.later)
        return may_follow and card in self._may_be_behind

    @property
    def queen_may_come(self) -> bool:
        return self.queen_costs and self.may_come(QUEEN_OF_SPADES)

    def has_queen(self, cards: Cards) -> bool:
        """Return whether a Q♠ that costs points is among the cards."""
        return self.queen_costs and QUEEN_OF_SPADES in cards

    def has_gone(self, twin: Card) -> bool:
        """Return whether the other copy of a card in the hand or the layer is out of play."""
        in_play = self.out + self.hand + self.view.layer
        return self.view.rules.packs == 2 and in_play.count(twin) == 1

    @cached_property
    def points_are_out(self) -> bool:
        return not self.costly.isdisjoint(self.out)

    @cached_property
    def points_are_left(self) -> bool:
        """Return whether a trick can still cost its winner anything."""
        return not self.costly.isdisjoint(self.out + self.hand + self.view.trick)

    @property
    def queen_costs(self) -> bool:
        return QUEEN_OF_SPADES in self.costly

    @property
    def wins_unseen_kitty(self) -> bool:
        """Return whether the winner of this trick must pay for the kitty, whatever is in it."""
        return bool(self.view.kitty) and not self.view.rules.kitty_exchange

    @property
    def moon_counts(self) -> bool:
        """A moon that pays nothing still saves its shooter the cost of the cards."""
        return bool(self.view.rules.moon_points or self.costly)

    @property
    def moon_may_come(self) -> bool:
        takers = sum(not PENALTY_CARDS.isdisjoint(pile) for pile in self.view.piles)
        return self.moon_counts and takers <= 1

    @cached_property
    def moon_seat(self) -> int | None:
        """Return who has won every heart and Q♠ so far, if that is a third of a moon."""
        if not self.moon_counts:
            return None
        counts = [sum(penalties(pile)) for pile in self.view.piles]
        most, needed = max(counts), len(PENALTY_CARDS) * self.view.rules.packs
        return counts.index(most) if most == sum(counts) and 3 * most >= needed else None


@dataclass(frozen=True)
class CardPlay:
    """A play is one legal card, with what it would do to the trick."""

    outlook: TrickOutlook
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
        """Where it costs nothing, the Q♠ is a card like any other."""
        return self.card is QUEEN_OF_SPADES and self.outlook.queen_costs

    @property
    def cancels(self) -> bool:
        return not self.is_thrown and self.card in self.outlook.view.layer

    @property
    def is_top(self) -> bool:
        """Return whether it would have the crown."""
        return best_card(self.layer) is self.card

    @cached_property
    def above(self) -> list[Card]:
        """Return the cards in the trick that beat it, the highest first."""
        if self.is_thrown or self.cancels:
            return []
        return sorted((card for card in contenders(self.layer) if card > self.card), reverse=True)

    @property
    def shield(self) -> Card | None:
        """Return a higher card in the trick that nobody can cancel."""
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
    def counts_for_moon(self) -> bool:
        return not PENALTY_CARDS.isdisjoint((*self.outlook.view.trick, self.card))

    @property
    def may_win_own_queen(self) -> bool:
        return self.is_queen and not self.cannot_win

    @property
    def suit_held(self) -> Cards:
        return of_suit(self.card.suit, self.outlook.hand)

    @property
    def has_void_behind(self) -> bool:
        return any(self.led in self.outlook.voids[seat] for seat in self.outlook.later)

    @property
    def risks_queen(self) -> bool:
        return is_over_queen(self.card) and self.outlook.queen_may_come


def card_if(holds: object, play: CardPlay, **more: object) -> Facts:
    """Return the facts of a reason that names the card, or None if it does not hold."""
    return {"card": play.card, **more} if holds else None
