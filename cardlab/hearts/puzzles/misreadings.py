"""Hearts as it would be without one of its rules."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Self

from cardlab.cards import Card, Cards, Rank, without
from cardlab.coach.puzzles.recipe import Misreading, Position, recast
from cardlab.game import RoundEnded, replaced
from cardlab.hearts.engine import scoring, tricks
from cardlab.hearts.engine.state import State


def lifting(rule: str) -> Misreading:
    """Any card may be played where that rule would bar some."""

    class Lifted(State):
        def _limit(self, hand: Cards) -> tricks.Limit:
            limit = super()._limit(hand)
            self.__dict__["_memo"] = limit = (hand, "") if limit[1] == rule else limit
            return limit

    return partial(recast, Lifted)


def following_the_last_card(state: Position) -> Position:
    return state.changed(layer=state.layer[::-1])


def with_hearts_the_other_way(state: Position) -> Position:
    """Broken if they are not, and not if they are."""
    return state.changed(hearts_broken=not state.hearts_broken)


def _won_by(best: Callable[[Cards], Card | None]) -> Misreading:
    class Misjudged(State):
        def _judge(self) -> Self:
            if card := best(self.layer):
                return self._award((self.leader + self.layer.index(card)) % len(self.hands), card)
            return super()._judge()

    return partial(recast, Misjudged)


def _highest(cards: list[Card]) -> Card | None:
    return max(cards, key=lambda card: card.rank, default=None)


any_suit_wins = _won_by(lambda layer: _highest([c for c in layer if layer.count(c) == 1]))
twins_stand = _won_by(lambda layer: _highest([c for c in layer if c.suit is layer[0].suit]))
ace_is_low = _won_by(
    lambda layer: _highest([c for c in tricks.contenders(layer) if c.rank is not Rank.ACE])
)
last_follower_wins = _won_by(lambda layer: next(reversed(tricks.contenders(layer)), None))


class _LeadGoesRound(State):
    def _award(self, winner: int, card: Card | None) -> Self:
        state, leader = super()._award(winner, card), (self.leader + 1) % len(self.hands)
        return state.changed(leader=leader, turn=leader) if any(self.hands) else state


class _DeadLastTrickIsLost(State):
    def _award(self, winner: int, card: Card | None) -> Self:
        return super()._award(winner, card) if card else self.changed(dead=()).go_on()


class _CancelledCardsAreFree(State):
    def _award(self, winner: int, card: Card | None) -> Self:
        kept = tuple(each for each in self.layer if self.layer.count(each) == 1)
        return State._award(self.changed(layer=kept), winner, card)


class _NoMoon(State):
    @property
    def points(self) -> tuple[Fraction, ...]:
        return tuple(scoring.cost(pile, self.rules) for pile in self.taken)

    def _end(self) -> Self:
        return self.changed(RoundEnded(self.points), turn=None)


lead_goes_round = partial(recast, _LeadGoesRound)
dead_last_trick_is_lost = partial(recast, _DeadLastTrickIsLost)
cancelled_cards_are_free = partial(recast, _CancelledCardsAreFree)
no_moon = partial(recast, _NoMoon)


def dead_layers_are_gone(state: Position) -> Position:
    return state.changed(dead=())


def discards_are_free(state: Position) -> Position:
    seat = state.kitty_winner
    pile = without(state.taken[seat], state.buried)
    return state.changed(taken=replaced(state.taken, seat, pile))


def nearly_is_a_moon(state: Position) -> Position:
    """Whoever has most of the points has them all."""
    seat = state.points.index(max(state.points))
    nothing: tuple[Cards, ...] = ((),) * len(state.hands)
    return state.changed(taken=replaced(nothing, seat, sum(state.taken, ())))
