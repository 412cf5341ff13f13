"""The last tricks of many rounds are solved exactly, with the cards face up."""

import numpy as np

from cardlab.game.thinking import Thinking
from cardlab.hearts.batch import bits
from cardlab.hearts.batch.bits import Floats
from cardlab.hearts.batch.rounds import Rounds

_LINES_A_STEP = 6_000


def solved(rounds: Rounds, lines: int) -> Thinking[Floats]:
    """Return each seat's points if all play for their best lead. Tied moves are equally likely.

    A round can end in at most `lines` ways. The kitty must have been won, or be empty.
    """
    parts, size = [], max(1, _LINES_A_STEP // lines)
    for first in range(0, rounds.size, size):
        parts.append(_solved(rounds.select(np.arange(first, min(first + size, rounds.size)))))
        yield
    return np.concatenate(parts, axis=1)


def _solved(rounds: Rounds) -> Floats:
    if not rounds.cards_left:
        return rounds.points()
    rows, cards, legal = [], [], rounds.legal()
    while len(left := np.flatnonzero(legal)):
        card = bits.lowest(legal)
        rows.append(left)
        cards.append(card[left])
        legal = legal ^ card
    parent = np.concatenate(rows)
    branches = rounds.select(parent)
    branches.play(np.concatenate(cards))
    points = _solved(branches)
    cost = points[rounds.turn[parent], np.arange(len(parent))] - points.mean(axis=0)
    least = np.full(rounds.size, np.inf)
    np.minimum.at(least, parent, cost)
    # Rounding errors grow with the points, so what counts as a tie does too.
    is_best = cost <= least[parent] + 1e-12 * np.abs(points).max()
    sums = [np.bincount(parent, bits.when(is_best, seat)) for seat in points]
    return np.array(sums) / np.bincount(parent, is_best)
