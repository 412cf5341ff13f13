"""The expert: it plays each move out on deals that fit its view, and takes the best."""

import random
from collections.abc import Iterable
from itertools import islice
from typing import Any

from cardlab.bots import casino, hearts
from cardlab.bots.appraisal import Appraisal
from cardlab.game import Move, View


def appraise(view: View, seed: int = 0, also: Iterable[Move] = (), effort: float = 1) -> Appraisal:
    """Where there are too many moves to try, the likely ones are appraised, and those in `also`."""
    rng = random.Random(seed)
    policy: Any = hearts.beginner if view.game == "hearts" else casino.beginner
    first, seat = view.sample(rng), view.turn or 0
    moves = list(dict.fromkeys([policy(first, rng), *also, *islice(first.legal_moves(), 8)]))
    advantages: dict[Move, list[float]] = {move: [] for move in moves}
    expected = dict.fromkeys(moves, 0.0)
    sign = -1 if view.game == "hearts" or getattr(view.rules, "lowest_wins", False) else 1
    deals = max(2, int(6 * effort))
    for _deal in range(deals):
        deal = view.sample(rng)
        for move in moves:
            state = deal.play(move)
            while not state.is_over:
                state = state.play(policy(state, rng))
            points = [float(each) for each in state.points or ()]
            own = points[seat % len(points)]
            advantages[move].append(sign * (own - (sum(points) - own) / (len(points) - 1)))
            expected[move] += own / deals
    return Appraisal(advantages, expected)


def best_move(view: View, seed: int) -> Move:
    return appraise(view, seed).best
