"""This module deals and plays rounds of Casino quickly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from cardlab import casino
from cardlab.cards import PACK, Card, in_order, without
from cardlab.casino.engine.listing import legal_moves
from cardlab.casino.engine.moves import Capture, MakeBuild, Trail
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import State
from cardlab.casino.engine.turn import Turn
from cardlab.casino.puzzles.moves import without_building
from cardlab.coach.puzzles.recipe import Source
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.game import Move

MOST_ON_TABLE = 9  # beyond which a round is given up, as it is slow and hard to read
SHUFFLES = 24
ENDINGS = 3  # ways in which the last deal of one round is shuffled and played


@dataclass(frozen=True)
class RoundMaker:
    """Its players build when they can, and trail though they could capture, by these chances."""

    rules: Rules = field(default_factory=Rules)
    players: Sequence[int] = (2,)
    building: float = 0.3
    trailing: float = 0.1
    with_card: Card | None = None  # which is dealt into a hand of the moments shown

    def deal(self, rng: SeededRandom) -> list[State]:
        return [self._deal(rng, None)]

    def early(self, rng: SeededRandom) -> Iterator[State]:
        """Yield every moment of the first deals."""
        start = self._deal(rng, 0)
        return islice(self._onward(start, rng), 8 if self.with_card else 20)

    def whole(self, rng: SeededRandom) -> Iterator[State]:
        return self._onward(self._deal(rng, None), rng)

    def endings(self, rng: SeededRandom) -> Iterator[State]:
        """Yield every moment of the last deal."""
        states = self._onward(self._deal(rng, -1), rng)
        if last := next((state for state in states if not state.stock), None):
            assert last.previous and last.move
            for _ending in range(ENDINGS):
                before = _rearranged(last.previous, stock=rng.shuffled(last.previous.stock))
                yield from self._onward(before.play(last.move), rng)

    def last_cards(self, count: int) -> Source[State]:
        """Return a source of the moment with `count` cards in the hands, reshuffled each time.

        Those have never been captured or built on, so in their other order the same round could
        have been played. That is many times quicker than another round.
        """
        assert not (self.building or self.rules.must_capture)

        def source(rng: SeededRandom) -> Iterator[State]:
            states = self._onward(self._deal(rng, -1), rng)
            late = (
                each for each in states if not each.stock and sum(map(len, each.hands)) == count
            )
            if state := next(late, None):
                for _shuffle in range(SHUFFLES):
                    cards = iter(rng.shuffled(sum(state.hands, state.table)))
                    hands = tuple(in_order(islice(cards, len(hand))) for hand in state.hands)
                    yield _rearranged(state, hands=hands, table=tuple(cards))

        return source

    def _deal(self, rng: SeededRandom, place: int | None) -> State:
        players, deck = rng.one_of(self.players), rng.shuffled(PACK)
        if self.with_card and place is not None:
            rest = without(deck, [self.with_card])
            deck = (*rest, self.with_card) if place else (self.with_card, *rest)
        return casino.deal(players, rules=self.rules, dealer=rng.one_of(range(players)), deck=deck)

    def _onward(self, state: State, rng: SeededRandom) -> Iterator[State]:
        while len(state.table) <= MOST_ON_TABLE:
            yield state
            if state.turn is None:
                return
            state = state.play(self._move(state, rng))

    def _move(self, state: State, rng: SeededRandom) -> Move:
        """Return the first move of the wanted kind, as listing them all would be slow."""
        roll, turn = rng.roll(), state.turn_of(state.mover)
        hand = sorted(rng.shuffled(turn.hand), key=lambda card: card is self.with_card)
        turn = replace(turn, hand=tuple(hand))
        if roll > 1 - self.building and (move := _first(MakeBuild, turn)):
            return move
        plain = replace(turn, rules=without_building(turn.rules))
        if roll > self.trailing and (move := _first(Capture, plain)):
            return move
        return next(filter(turn.allows, map(Trail, hand)), None) or next(legal_moves(turn))


def _rearranged(state: State, **cards: object) -> State:
    """Return a copy without its past, which was played with the cards in another order."""
    return state.changed(previous=None, move=None, events=(), **cards)


def _first(kind: type, turn: Turn) -> Move | None:
    return next((move for move in legal_moves(turn, 1) if isinstance(move, kind)), None)


USUAL, THREE, FOUR = RoundMaker(), RoundMaker(players=(3,)), RoundMaker(players=(4,))
PLAIN = RoundMaker(building=0)  # for the rules that are taught before builds
EAGER = RoundMaker(building=0, trailing=0)
CROWDED = RoundMaker(building=0, trailing=0.45)
BUILDERS = RoundMaker(players=(2, 3), building=0.7, trailing=0.15)
PARTNERS = RoundMaker(Rules(partners=True), (4,))
