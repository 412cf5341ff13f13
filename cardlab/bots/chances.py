"""This estimates the chance to win a game from its totals, and judges moves by it.

Only sums, products and square roots are used, since those round alike on every machine.
"""

from dataclasses import dataclass, replace
from math import fsum, sqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardlab.bots.appraisal import Appraisal
from cardlab.game import Rules, View

Floats: TypeAlias = NDArray[np.float64]

_LUCK = 0.65  # a lead of so many swings, in a game's last round, multiplies the odds by about e
_HARDLY = 0.004  # where the chance varies less than this, the round's points count for more
_TINY = 1e-9  # points


@dataclass(frozen=True)
class Pace:
    """This is how the totals of a game move, in points."""

    gain: float  # of one side in an average round
    swing: float  # the standard deviation of that
    unsettled: float = 0  # the same of the present round's points, where a play-out stops short
    ties_play_on: bool = False


def chance_to_win(totals: Floats, side: int, rules: Rules, pace: Pace) -> Floats:
    """Return it among equal players, for totals after a round. Their first axis is the side."""
    leads = totals[side] - np.delete(totals, side, axis=0)
    leads = -leads if rules.fewer_is_better else leads
    blur = _LUCK * pace.unsettled + _TINY
    if pace.unsettled or pace.ties_play_on:
        at_the_end = _share(leads / blur)
    else:
        at_the_end = 1.0 * (leads > -_TINY).all(axis=0)  # a shared win is a win
    if rules.target is None or not pace.gain:
        return at_the_end
    room = float(rules.target) - 2 * _TINY - totals.max(axis=0)
    rounds_left = 1.2 + np.maximum(room, 0) / (1.5 * pace.gain)
    later = _share(leads / (_LUCK * pace.swing * np.sqrt(rounds_left) + blur))
    goes_on = _share(room[None] / blur) if pace.unsettled else room > 0
    return goes_on * later + (1 - goes_on) * at_the_end


def _share(leads: Floats) -> Floats:
    """Turn leads over each rival into a chance, as a logistic curve with longer tails does."""
    root = np.sqrt(1 + leads * leads / 16) + np.abs(leads) / 4
    odds = (root * root) * (root * root)
    share: Floats = 1 / (1 + np.where(leads > 0, 1 / odds, odds).sum(axis=0))
    return share


def minding_the_score(
    round_only: Appraisal, view: View, points: ArrayLike, pace: Pace
) -> Appraisal:
    """Judge by the chance to win. `points` are by side, move and deal, in the appraisal's order.

    The chance is scaled to vary as much as the lead does, so that a loss of 1 is about a point.
    """
    moves, side = list(round_only.advantages), view.mover % len(view.totals)
    before = np.array([float(total) for total in view.totals])[:, None, None]
    chances = chance_to_win(before + np.array(points), side, view.rules, pace)
    leads = np.array(list(round_only.advantages.values()))
    scale = _spread(leads) or pace.swing / 4  # with equal leads, the totals alone can decide
    worth = (scale * chances + _HARDLY * leads) / (_spread(chances) + _HARDLY)
    return replace(
        round_only,
        advantages=dict(zip(moves, worth.tolist(), strict=True)),
        chances={move: _mean(each) for move, each in zip(moves, chances, strict=True)},
        leads=round_only.advantages,
    )


def _mean(values: Floats) -> float:
    return fsum(values.ravel().tolist()) / values.size


def _spread(values: Floats) -> float:
    return sqrt(_mean(np.square(values - _mean(values))))
