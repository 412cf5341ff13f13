"""Seeded matches, stopped where the whole game hangs on a move. Only the public API is used."""

import random
from copy import copy
from itertools import count

from cardlab import Match, casino, hearts
from tests.coach.positions import at_random, towards_a_moon

LEVELS = "random", "beginner", "club", "expert"


def fate(match, side):
    if not match.winners:
        return "open"
    return "won" if side in match.winners else "lost"


def fates(match):
    """What each move that ends the round does to its player."""
    side = match.state.turn % len(match.totals)
    return {str(move): fate(copy(match).play(move), side) for move in match.state.legal_moves()}


def stops(match, choose, is_last_choice, seed):
    rng = random.Random(seed)
    while not match.winners:
        if is_last_choice(match.state) and len({*fates(match).values()}) > 1:
            yield copy(match)
        match.play(choose(match.state, rng))


def moons(seeds=None, target=30):
    """Three play, and seat 0 goes for a moon from the second round on."""
    for seed in count() if seeds is None else seeds:
        match = Match(hearts, 3, seed=seed, rules=hearts.Rules.named("plain", target=target))

        def choose(state, rng, match=match):
            return (towards_a_moon if match.rounds else at_random)(state, rng)

        yield from stops(match, choose, lambda state: not any(state.hands), seed)


def cards_left(state):
    return sum(map(len, state.hands)) + len(state.stock)


def last_plays(seeds=None):
    """Two, three or four play, with the highest or the lowest total winning."""
    for seed in count() if seeds is None else seeds:
        rules = casino.Rules(target=11, lowest_wins=seed % 2 == 1)
        match = Match(casino, 2 + seed % 3, seed=seed, rules=rules)
        yield from stops(match, at_random, lambda state: cards_left(state) == 1, seed)
