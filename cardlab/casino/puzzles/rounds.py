"""Rounds of Casino, dealt and played quickly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from cardlab import casino
from cardlab.cards import PACK, Card, in_order, without
from cardlab.casino.engine.listing import legal_moves
from cardlab.casino.engine.moves import Capture, MakeBuild, Trail
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.turn import Turn
from cardlab.casino.puzzles.moves import without_building
from cardlab.coach.puzzles.dice import Dice
from cardlab.coach.puzzles.recipe import Position, Source
from cardlab.game import Move

MOST_ON_TABLE = 9  # beyond which a round is given up, as it is slow and hard to read
SHUFFLES = 24
ENDINGS = 3  # ways in which the last deal of one round is shuffled and played


@dataclass(frozen=True)
class Rounds:
    """The players' habits are the chances that they build when they can, and trail regardless."""

    rules: Rules = field(default_factory=Rules)
    players: Sequence[int] = (2,)
    building: float = 0.3
    trailing: float = 0.1
    with_card: Card | None = None  # which is dealt into a hand of the moments shown

    def deal(self, dice: Dice) -> list[Position]:
        return [self._deal(dice, None)]

    def early(self, dice: Dice) -> Iterator[Position]:
        """Every moment of the first deals."""
        start = self._deal(dice, 0)
        return islice(self._onward(start, dice), 8 if self.with_card else 20)

    def whole(self, dice: Dice) -> Iterator[Position]:
        return self._onward(self._deal(dice, None), dice)

    def endings(self, dice: Dice) -> Iterator[Position]:
        """Every moment of the last deal."""
        states = self._onward(self._deal(dice, -1), dice)
        if last := next((state for state in states if not state.stock), None):
            for _ending in range(ENDINGS):
                before = _changed(last.previous, stock=dice.shuffled(last.previous.stock))
                yield from self._onward(before.play(last.move), dice)

    def last_cards(self, count: int) -> Source:
        """The moment at which the hands hold `count` cards, with the cards in play shuffled.

        Those have never been captured or built on, so in their other order the same round could
        have been played. That is many times quicker than another round.
        """
        assert not (self.building or self.rules.must_capture)

        def source(dice: Dice) -> Iterator[Position]:
            states = self.whole(dice)
            late = (
                each for each in states if not each.stock and sum(map(len, each.hands)) == count
            )
            if state := next(late, None):
                for _shuffle in range(SHUFFLES):
                    cards = iter(dice.shuffled(sum(state.hands, state.table)))
                    hands = tuple(in_order(islice(cards, len(hand))) for hand in state.hands)
                    yield _changed(state, hands=hands, table=tuple(cards))

        return source

    def _deal(self, dice: Dice, place: int | None) -> Position:
        players, deck = dice.one_of(self.players), dice.shuffled(PACK)
        if self.with_card and place is not None:
            rest = without(deck, [self.with_card])
            deck = (*rest, self.with_card) if place else (self.with_card, *rest)
        return casino.deal(players, rules=self.rules, dealer=dice.one_of(range(players)), deck=deck)

    def _onward(self, state: Position, dice: Dice) -> Iterator[Position]:
        while len(state.table) <= MOST_ON_TABLE:
            yield state
            if state.turn is None:
                return
            state = state.play(self._move(state, dice))

    def _move(self, state: Position, dice: Dice) -> Move:
        """The first move of the wanted kind, as listing them all would take most of the time."""
        roll, turn = dice.roll(), state.turn_of(state.turn)
        hand = sorted(dice.shuffled(turn.hand), key=lambda card: card is self.with_card)
        turn = replace(turn, hand=tuple(hand))
        if roll > 1 - self.building and (move := _first(MakeBuild, turn)):
            return move
        plain = replace(turn, rules=without_building(turn.rules))
        if roll > self.trailing and (move := _first(Capture, plain)):
            return move
        return next(filter(turn.allows, map(Trail, hand)), None) or next(legal_moves(turn))


def _changed(state: Position, **cards: object) -> Position:
    """Without its past, which was played with the cards in another order."""
    return state.changed(previous=None, move=None, events=(), **cards)


def _first(kind: type, turn: Turn) -> Move | None:
    return next((move for move in legal_moves(turn, 1) if isinstance(move, kind)), None)
