"""Each misreading is Hearts without one of its rules."""

from collections.abc import Callable
from fractions import Fraction
from typing import Self

from cardlab.cards import Card, Cards, Rank, without
from cardlab.coach.puzzles.recipe import Misreading, final_points, playing_as
from cardlab.game import RoundEnded, replaced
from cardlab.hearts.engine import scoring, tricks
from cardlab.hearts.engine.state import State


def lifting(rule: str) -> Misreading[State]:
    """Any card may be played where that rule would bar some."""

    class Lifted(State):
        def limit_on(self, hand: Cards) -> tricks.Limit:
            limit = super().limit_on(hand)
            return (hand, "") if limit[1] == rule else limit

    return playing_as(Lifted)


def following_the_last_card(state: State) -> State:
    return state.changed(layer=state.layer[::-1])


def with_hearts_the_other_way(state: State) -> State:
    """Hearts are broken if they were not, and unbroken if they were."""
    return state.changed(hearts_broken=not state.hearts_broken)


def _won_by(best: Callable[[Cards], Card | None]) -> Misreading[State]:
    class Misjudged(State):
        def judge_layer(self) -> Self:
            if card := best(self.layer):
                return self.award_trick(
                    (self.leader + self.layer.index(card)) % len(self.hands), card
                )
            return super().judge_layer()

    return playing_as(Misjudged)


def _highest(cards: list[Card]) -> Card | None:
    return max(cards, key=lambda card: card.rank, default=None)


any_suit_wins = _won_by(lambda layer: _highest([c for c in layer if layer.count(c) == 1]))
twins_stand = _won_by(lambda layer: _highest([c for c in layer if c.suit is layer[0].suit]))
ace_is_low = _won_by(
    lambda layer: _highest([c for c in tricks.contenders(layer) if c.rank is not Rank.ACE])
)
last_follower_wins = _won_by(lambda layer: next(reversed(tricks.contenders(layer)), None))


class _LeadGoesRound(State):
    def award_trick(self, winner: int, card: Card | None) -> Self:
        state, leader = super().award_trick(winner, card), (self.leader + 1) % len(self.hands)
        return state.changed(leader=leader, turn=leader) if any(self.hands) else state


class _DeadLastTrickIsLost(State):
    def award_trick(self, winner: int, card: Card | None) -> Self:
        return super().award_trick(winner, card) if card else self.changed(dead=()).go_on()


class _CancelledCardsAreFree(State):
    def award_trick(self, winner: int, card: Card | None) -> Self:
        kept = tuple(each for each in self.layer if self.layer.count(each) == 1)
        return State.award_trick(self.changed(layer=kept), winner, card)


class _NoMoon(State):
    @property
    def points(self) -> tuple[Fraction, ...]:
        return tuple(scoring.cost(pile, self.rules) for pile in self.taken)

    def end_round(self) -> Self:
        return self.changed(RoundEnded(self.points), turn=None)


lead_goes_round = playing_as(_LeadGoesRound)
dead_last_trick_is_lost = playing_as(_DeadLastTrickIsLost)
cancelled_cards_are_free = playing_as(_CancelledCardsAreFree)
no_moon = playing_as(_NoMoon)


def dead_layers_are_gone(state: State) -> State:
    return state.changed(dead=())


def discards_are_free(state: State) -> State:
    seat = state.kitty_winner
    assert seat is not None
    pile = without(state.taken[seat], state.buried)
    return state.changed(taken=replaced(state.taken, seat, pile))


def nearly_is_a_moon(state: State) -> State:
    """Whoever has most of the points has them all."""
    points = final_points(state)
    seat = points.index(max(points))
    nothing: tuple[Cards, ...] = ((),) * len(state.hands)
    return state.changed(taken=replaced(nothing, seat, sum(state.taken, ())))
