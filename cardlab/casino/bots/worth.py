"""This says what cards are worth in Casino, and what an unfinished round is likely to score."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import sqrt

from cardlab.cards import PACK
from cardlab.casino.compact import SPADES, CompactRound, bits_of
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import prizes

_CARDS_TO_A_MAJORITY, _SPADES_TO_A_MAJORITY = 20, 5  # fewer than half, as a card won is also denied
_OWNER_GETS = 0.7  # how often a build goes to its owner


class Worth:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.sign = -1 if rules.lowest_wins else 1
        self._prizes = [(bits_of(cards), worth) for _title, cards, worth in prizes(rules)]
        once = rules.most_cards + rules.most_spades + rules.last_capture + rules.sweep
        self.of_a_round = self._points(bits_of(PACK)) + once  # for all sides, with one sweep
        self.of = lru_cache(60_000)(self._of)

    def _of(self, cards: int) -> float:
        """Return the cards' points, and their share of the majorities."""
        return (
            self._points(cards)
            + cards.bit_count() * self.rules.most_cards / _CARDS_TO_A_MAJORITY
            + (cards & SPADES).bit_count() * self.rules.most_spades / _SPADES_TO_A_MAJORITY
        )

    def _points(self, cards: int) -> int:
        return sum([(cards & group).bit_count() * worth for group, worth in self._prizes])

    def lead(self, points: Sequence[float], side: int) -> float:
        """Return how much better than the average a side has done."""
        return self.sign * (points[side] - added_up(points) / len(points))

    def prospects(self, compact: CompactRound, in_play: int) -> list[float]:
        """Return each side's likely points. At the end of a round, they are its score."""
        rules, won, is_over = self.rules, compact.won, compact.is_over
        left = 0 if is_over else in_play & ~sum(won)
        share = (self._points(left) + (0 if is_over else rules.last_capture)) / len(won)
        most_cards = _majority([pile.bit_count() for pile in won], left.bit_count(), 1.6)
        spades = [(pile & SPADES).bit_count() for pile in won]
        most_spades = _majority(spades, (left & SPADES).bit_count(), 1.2)
        points = [
            self._points(pile)
            + share
            + rules.sweep * compact.sweeps[side]
            + rules.most_cards * most_cards[side]
            + rules.most_spades * most_spades[side]
            for side, pile in enumerate(won)
        ]
        if is_over and compact.last_capture is not None:
            points[compact.last_capture] += rules.last_capture
        for pile in compact.builds:
            edge = (2 * _OWNER_GETS - 1) * self.of(pile.cards) / len(won)
            for side in range(len(won)):
                points[side] += edge * (len(won) - 1) if side == pile.owner % len(won) else -edge
        return points


def added_up(numbers: Iterable[float]) -> float:
    """Add from the left. `sum` rounds otherwise from Python 3.12 on, which tips close calls."""
    total = 0.0
    for number in numbers:
        total += number
    return total


def _majority(counts: list[int], left: int, swing: float) -> list[float]:
    """Return each side's chance to end with the most, when `left` are still to be won."""
    second, first = sorted(counts)[-2:]
    if first - second > left or not left:
        return [1.0 if count == first > second else 0.0 for count in counts]
    scale = swing * swing * left
    leads = [count - (second if count == first else first) for count in counts]
    chances = [1 + lead / sqrt(scale + lead * lead) for lead in leads]
    whole = added_up(chances)
    return [chance / whole for chance in chances]


worth_under = lru_cache(4)(Worth)
