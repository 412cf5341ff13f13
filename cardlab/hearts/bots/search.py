"""The expert at Hearts plays each move out on the same deals, which fit its view."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from math import factorial, prod, sqrt

import numpy as np

from cardlab.bots.appraisal import Appraisal
from cardlab.bots.chances import Pace, minding_the_score
from cardlab.cards import Card, Cards
from cardlab.game import Move
from cardlab.game.thinking import Thinking
from cardlab.hearts.batch import bits
from cardlab.hearts.batch.bits import Floats
from cardlab.hearts.batch.dealing import deals
from cardlab.hearts.batch.endings import solved
from cardlab.hearts.batch.rounds import NOBODY, Rounds, queens_and_hearts
from cardlab.hearts.bots import playouts
from cardlab.hearts.bots.options import may_shoot, stand_ins
from cardlab.hearts.bots.stakes import moon_points
from cardlab.hearts.engine.moves import Discard, Pass
from cardlab.hearts.engine.scoring import cost, penalties
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.view import View

# Work is counted and not timed, so that a seed gives the same move on any machine.
_CARDS_TO_PLAY = 110_000  # in all the play-outs for one move
_MOST_DEALS = 350
_FOR_SEVERAL_CARDS = 1.5  # times the effort, to shortlist passes and again to choose among them
_SHORTLIST = 8
_LINES_TO_SOLVE = 1_500  # at most, in the ending of one deal
_SWING = 0.6  # of a seat's points in a round, as a share of all points over the root of the seats

Plan = tuple[Move, bool]  # a move, and whether to go for the moon after it


@dataclass(frozen=True)
class _Outcomes:
    points: Floats  # by seat, plan and deal
    details: list[dict[str, float]]  # by plan; none in a solved ending

    def leads(self, seat: int) -> Floats:
        leads: Floats = self.points.mean(axis=0) - self.points[seat]
        return leads

    def best_plans(self, plans: list[Plan], seat: int) -> dict[Move, int]:
        """Return the place of each move's better plan, with the best move first."""
        places: dict[Move, int] = {}
        for place in (-self.leads(seat).mean(axis=1)).argsort(kind="stable").tolist():
            places.setdefault(plans[place][0], place)
        return places


def appraise(
    view: View, rng: random.Random, also: Sequence[Move], effort: float
) -> Thinking[Appraisal]:
    if view.phase is Phase.MOON:
        return _appraise_moon(view)
    tried, lines, seat = stand_ins(view, also), _lines_to_solve(view), view.mover
    ways = (False, True) if not lines and may_shoot(view) else (False,)
    plans = [(move, shoots) for move in dict.fromkeys(tried.values()) for shoots in ways]
    if view.phase is not Phase.PLAY:
        effort *= _FOR_SEVERAL_CARDS
        best = (yield from _played_out(view, plans, effort, rng)).best_plans(plans, seat)
        tried = {move: move for move in (*list(best)[:_SHORTLIST], *also)}
        plans = [plans[best[move]] for move in tried]
    outcomes = yield from _played_out(view, plans, effort, rng, lines)
    best = outcomes.best_plans(plans, seat)
    places = [best[stand_in] for stand_in in tried.values()]
    points = outcomes.points[:, places]
    appraisal = Appraisal(
        dict(zip(tried, outcomes.leads(seat)[places].tolist(), strict=True)),
        dict(zip(tried, points[seat].mean(axis=1).tolist(), strict=True)),
        is_exact=bool(lines),
        details={} if lines else {move: outcomes.details[best[tried[move]]] for move in tried},
    )
    return minding_the_score(appraisal, view, points, pace_of(view)) if view.totals else appraisal


def pace_of(view: View) -> Pace:
    whole, seats = float(cost(view.rules.pack, view.rules)), len(view.hands)
    return Pace(whole / seats, _SWING * whole / sqrt(seats))


def _appraise_moon(view: View) -> Appraisal:
    """Both give the same lead, but points on the others bring the end of the game closer."""
    moves = list(view.legal_moves())
    ends = [moon_points(view, move) for move in moves]
    own = [float(points[view.mover]) for points in ends]
    leads = [[float(sum(end) / len(end) - end[view.mover])] for end in ends]
    found = Appraisal(
        dict(zip(moves, leads, strict=True)), dict(zip(moves, own, strict=True)), True
    )
    points = np.array(ends, float).T[:, :, None]
    return minding_the_score(found, view, points, pace_of(view)) if view.totals else found


def _lines_to_solve(view: View) -> int:
    """Return the most ways in which the round can end, or 0 if they are too many."""
    if view.phase is not Phase.PLAY or view.kitty:
        return 0
    lines = prod(factorial(len(hand)) for hand in view.hands)
    return lines if lines <= _LINES_TO_SOLVE else 0


def _played_out(
    view: View, plans: list[Plan], effort: float, rng: random.Random, lines: int = 0
) -> Thinking[_Outcomes]:
    """Play each plan out by habit, or solve it if there are `lines`."""
    work = len(plans) * sum(map(len, view.hands)) * max(1, lines / 8)
    count = max(8, int(effort * min(_CARDS_TO_PLAY / work, _MOST_DEALS)))
    dealt = yield from deals(view, count, rng)
    rounds = dealt.select(np.tile(np.arange(count), len(plans)))
    chosen = [[bits.BIT[card] for card in _cards_of(move)] for move, _shoots in plans]
    cards = list(np.repeat(bits.array(chosen).T, count, axis=1))
    if view.phase is Phase.PLAY:
        playouts.play(rounds, cards[0])
    elif view.phase is Phase.PASS:
        yield from playouts.make_pass(rounds, view.mover, cards)
    else:
        playouts.discard(rounds, cards)
    if lines:
        return _Outcomes((yield from solved(rounds, lines)).reshape(-1, len(plans), count), [])
    shooter = np.repeat([view.mover if shoots else NOBODY for _move, shoots in plans], count)
    yield from playouts.play_on(rounds, shooter)
    return _scored(rounds, plans, view)


def _scored(rounds: Rounds, plans: list[Plan], view: View) -> _Outcomes:
    """A planned moon counts only if it came off in the next deal too.

    Habit defends worse than players do, so a moon that it allows half the time is a poor bet.
    """
    seat, shape = view.mover, (rounds.players, len(plans), -1)
    _hearts, queens_before = penalties(view.piles[seat])
    points, moons = rounds.points().reshape(shape), rounds.has_moon.reshape(shape)
    is_planned = np.array([[shoots] for _move, shoots in plans])
    is_doubted = moons[seat] & is_planned & ~np.roll(moons[seat], 1, axis=1)
    points[seat] = np.where(is_doubted, rounds.cost().reshape(shape)[seat], points[seat])
    moons[seat] &= ~is_doubted
    queens, hearts = queens_and_hearts(rounds.taken.reshape(shape)[seat])
    found = {
        "queen": (queens > queens_before) & ~moons[seat],
        "hearts": hearts * ~moons[seat],
        "own moon": moons[seat],
        "other moon": moons.any(axis=0) & ~moons[seat],
    }
    means = zip(*(each.mean(axis=1).tolist() for each in found.values()), strict=True)
    return _Outcomes(points, [dict(zip(found, each, strict=True)) for each in means])


def _cards_of(move: Move) -> Cards:
    assert isinstance(move, Card | Pass | Discard)
    return (move,) if isinstance(move, Card) else move.cards
