"""`python -m tests.benchmarks.speed` measures the engines, and exits 1 if a target is missed."""

import gc
import platform
import random
import sys
from contextlib import suppress
from itertools import islice
from statistics import median
from time import perf_counter

import pyspiel

from cardlab import IllegalMove, hearts
from cardlab.casino.engine import grouping
from tests.benchmarks import crowded

LAPS, ROUNDS = 15, 200


def our_rounds(players, rules, rng):
    starts = [
        hearts.deal(players, seed=rng.getrandbits(32), rules=rules, round_number=4)
        for _round in range(ROUNDS * 4 // players)
    ]
    began = perf_counter()
    for state in starts:
        while not state.is_over:
            moves = state.legal_moves()
            # A discard has thousands of choices, and listing them would not time a card.
            state = state.play(next(iter(moves)) if state.discards_due else rng.choice(moves))
    return (perf_counter() - began) / sum(len(hand) for each in starts for hand in each.hands)


def peer_rounds(game, rng):
    starts = [game.new_initial_state() for _round in range(ROUNDS)]
    for state in starts:
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
    began = perf_counter()
    for state in starts:
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
    return (perf_counter() - began) / (52 * ROUNDS)


def hearts_figures():
    """Each lap times all three, so that a busy moment cannot tilt a ratio."""
    rng, game = random.Random(0), pyspiel.load_game("hearts", {"pass_cards": False})
    laps = [
        (peer_rounds(game, rng), our_rounds(4, "plain", rng), our_rounds(10, "standard", rng))
        for _lap in range(LAPS)
    ]
    names = "OpenSpiel", "plain, 4 players", "standard, 10 players"
    for name, seconds in zip(names, zip(*laps, strict=True), strict=True):
        print(f"{name}: {1 / median(seconds):,.0f} cards a second")
    yield "plain: a card's time over OpenSpiel's", median(lap[1] / lap[0] for lap in laps), 4
    yield "standard, 10 players: over plain", median(lap[2] / lap[1] for lap in laps), 1.5


def cold_ms(work, *arguments):
    """The quickest of three runs, each with nothing remembered."""
    times = []
    for _run in range(3):
        grouping.forget()
        began = perf_counter()
        work(*arguments)
        times.append(perf_counter() - began)
    return 1000 * min(times)


def check(state, move):
    with suppress(IllegalMove):
        state.play(move)


def first_hundred(state):
    return list(islice(state.legal_moves(), 100))


def casino_figures(tables=600):
    rng = random.Random(0)
    states = [crowded.position(rng) for _table in range(tables)]
    gc.collect()
    checks = [cold_ms(check, state, move) for state in states for move in crowded.moves(state, rng)]
    listings = [cold_ms(first_hundred, state) for state in states]
    print(f"Casino: {len(checks):,} moves on {tables} tables, median {median(checks):.2f} ms")
    print(f"Casino: first 100 moves, median {median(listings):.1f} ms")
    yield "Casino: slowest check of a move, ms", max(checks), 10
    yield "Casino: slowest first 100 moves, ms", max(listings), 50


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}")
    figures = [*hearts_figures(), *casino_figures()]
    for name, value, limit in figures:
        print(f"{name:42}{value:8.2f}  limit {limit:<4}{'ok' if value <= limit else 'MISSED'}")
    sys.exit(any(value > limit for _name, value, limit in figures))
