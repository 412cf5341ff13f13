"""The expert at Hearts plays each move out on the same deals, which fit its view."""

import random
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import factorial, prod

import numpy as np

from cardlab.bots.appraisal import Appraisal
from cardlab.cards import Card, Cards, Suit
from cardlab.game import Move
from cardlab.game.thinking import Thinking
from cardlab.hearts.batch import bits
from cardlab.hearts.batch.bits import Flags, Floats
from cardlab.hearts.batch.dealing import deals
from cardlab.hearts.batch.endings import solved
from cardlab.hearts.batch.rounds import NOBODY, Rounds
from cardlab.hearts.bots import playouts
from cardlab.hearts.bots.club import parting_order
from cardlab.hearts.bots.stakes import moon_points
from cardlab.hearts.engine.moves import PASS_SIZE, Discard, Pass
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.view import View

# Work is counted and not timed, so that a seed gives the same move on any machine.
_CARDS_TO_PLAY = 300_000  # in all the play-outs for one move
_MOST_DEALS = 1_000
_SHORTLIST = 10  # of passes or discards
_LINES_TO_SOLVE = 1_500  # at most, in the ending of one deal

Plan = tuple[Move, bool]  # a move, and whether to go for the moon after it


def appraise(
    view: View, rng: random.Random, also: Sequence[Move], effort: float
) -> Thinking[Appraisal]:
    if view.phase is Phase.MOON:
        return _appraise_moon(view)
    moves = list(dict.fromkeys([*_candidates(view), *also]))
    if lines := _lines_to_solve(view):
        points = yield from _played_out(view, [(move, False) for move in moves], effort, rng, lines)
    else:
        plans = yield from _shortlist(view, moves, also, effort, rng)
        moves = [move for move, _shoots in plans]
        points = yield from _played_out(view, plans, effort, rng)
    own = points[view.mover]
    return Appraisal(
        dict(zip(moves, (points.mean(axis=0) - own).tolist(), strict=True)),
        dict(zip(moves, own.mean(axis=1).tolist(), strict=True)),
        is_exact=bool(lines),
    )


def _appraise_moon(view: View) -> Appraisal:
    """Both give the same lead. Points on the others come second, so a game is not hurried on."""
    moves = list(view.legal_moves())
    ends = [moon_points(view, move) for move in moves]
    own = [float(points[view.mover]) for points in ends]
    leads = [[float(sum(end) / len(end) - end[view.mover])] for end in ends]
    return Appraisal(dict(zip(moves, leads, strict=True)), dict(zip(moves, own, strict=True)), True)


def _lines_to_solve(view: View) -> int:
    """Return the most ways in which the round can end, or 0 if they are too many."""
    if view.phase is not Phase.PLAY or view.kitty:
        return 0
    lines = prod(factorial(len(hand)) for hand in view.hands)
    return lines if lines <= _LINES_TO_SOLVE else 0


def _candidates(view: View) -> Iterable[Move]:
    if view.phase is Phase.PLAY:
        return view.legal_moves()
    state = view.bare_state()
    return map(state.giving_up, _likely_to_give_up(parting_order(view), state.cards_due))


def _likely_to_give_up(parting: Cards, due: int) -> Iterable[Cards]:
    """Yield what habit parts with, and variants: a card changed, a whole suit, or the lowest."""
    kept = max(0, due - PASS_SIZE)
    for rest in combinations(parting[kept : due + 3], due - kept):
        yield parting[:kept] + rest
    for suit in Suit:
        yield tuple(sorted(parting, key=lambda card: card.suit is not suit))[:due]
        yield tuple(sorted(parting, key=lambda card: card.suit is suit))[:due]
    yield tuple(sorted(parting, key=lambda card: card.rank))[:due]
    yield tuple(sorted(parting, key=_worth_for_a_moon))[:due]


def _worth_for_a_moon(card: Card) -> int:
    return card.rank - 4 if card.suit is Suit.HEARTS else card.rank


def _shortlist(
    view: View, moves: list[Move], also: Sequence[Move], effort: float, rng: random.Random
) -> Thinking[list[Plan]]:
    """Return the better plan for each move that is worth a closer look, by deals of their own."""
    seat = view.mover
    may_shoot = not any(points for other, points in enumerate(view.points) if other != seat)
    ways = (False, True) if may_shoot else (False,)
    plans = [(move, shoots) for move in moves for shoots in ways]
    if not may_shoot and view.phase is Phase.PLAY:
        return plans
    points = yield from _played_out(view, plans, effort / 2, rng)
    costs = (points[seat] - points.mean(axis=0)).mean(axis=1)
    best: dict[Move, Plan] = {}
    for index in costs.argsort(kind="stable"):
        best.setdefault(plans[index][0], plans[index])
    kept = moves if view.phase is Phase.PLAY else [*list(best)[:_SHORTLIST], *also]
    return [best[move] for move in dict.fromkeys(kept)]


def _played_out(
    view: View, plans: list[Plan], effort: float, rng: random.Random, lines: int = 0
) -> Thinking[Floats]:
    """Return the points by seat, plan and deal: by habit, or solved if there are `lines`."""
    cost = len(plans) * sum(map(len, view.hands)) * (max(1, lines / 8) if lines else 1)
    count = max(8, int(effort * min(_CARDS_TO_PLAY / cost, _MOST_DEALS)))
    dealt = yield from deals(view, count, rng)
    rounds = dealt.select(np.tile(np.arange(count), len(plans)))
    chosen = [[bits.BIT[card] for card in _cards_of(move)] for move, _shoots in plans]
    cards = list(np.repeat(bits.array(chosen).T, count, axis=1))
    shooter = np.repeat([view.mover if shoots else NOBODY for _move, shoots in plans], count)
    if view.phase is Phase.PLAY:
        playouts.play(rounds, cards[0])
    elif view.phase is Phase.PASS:
        yield from playouts.make_pass(rounds, view.mover, cards)
    else:
        playouts.discard(rounds, cards)
    if not lines:
        yield from playouts.play_on(rounds, shooter)
    points = (yield from solved(rounds, lines)) if lines else rounds.points()
    return points.reshape(rounds.players, len(plans), count)


def _cards_of(move: Move) -> Cards:
    assert isinstance(move, Card | Pass | Discard)
    return (move,) if isinstance(move, Card) else move.cards
