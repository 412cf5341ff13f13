"""`python -m tests.benchmarks.hearts_tips` measures what each tip for Hearts saves."""

import argparse
import os
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

import numpy as np

from tests.benchmarks.bots import interval
from tests.benchmarks.hearts_tips import club, experts
from tests.benchmarks.hearts_tips.candidates import CANDIDATES

PLAYERS = 6, 8, 10
CLUB_DEALS, EXPERT_DEALS = 16_000, 48
TAUGHT = (
    *("dump-high", "cancel-high", "cancel-queen", "duck-deep-under-queen", "lead-queen"),
    *("keep-queen", "pass-top-spades", "keep-low-spades", "throw-for-void", "take-free-trick"),
    *("take-cheap-with-top-spade", "low-on-dead-queen", "high-on-first-trick", "bury-high"),
)


def among_club_bots(names, options, pool):
    deals = max(4 * club.AT_ONCE, round(CLUB_DEALS * options.scale))
    work = partial(club.savings, names, deals=deals, seed=options.seed, rules=options.rules)
    found = list(pool.map(work, PLAYERS))
    print(f"Among club bots, {deals} deals: points saved each time, and times in 100 hands")
    for name in names:
        results = [each.get(name, ((), ())) for each in found]
        cells = [_by_deal(*each) if len(each[0]) > 1 else None for each in results]
        times = (100 * len(each[0]) / deals / n for each, n in zip(results, PLAYERS, strict=True))
        _print(
            name, cells, " / ".join(f"{each:.2g}" if each < 10 else f"{each:.0f}" for each in times)
        )
        if name in TAUGHT and options.rules == "standard":
            yield all(mean > margin for mean, margin in filter(None, cells))


def _by_deal(deals, saved):
    """The moments of one deal count as one sample."""
    mean = saved.mean()
    return mean, 1.96 * np.sqrt(np.square(np.bincount(deals, saved - mean)).sum()) / len(saved)


def among_experts(names, options, pool):
    names, deals = [name for name in names if name in TAUGHT], round(EXPERT_DEALS * options.scale)
    seeds = range(options.seed * 10_000, options.seed * 10_000 + deals)
    found = defaultdict(lambda: {players: [] for players in PLAYERS})
    for players in PLAYERS:
        for savings in pool.map(partial(experts.savings_in_a_round, names, players), seeds):
            for name, saved in savings.items():
                found[name][players].append(saved)
    print(f"Among experts, {deals} deals: points saved each time, at all tables, and the moments")
    for name in names:
        samples = [*found[name].values(), [*chain(*found[name].values())]]
        _print(
            name, [interval(each) if len(each) > 4 else None for each in samples], len(samples[-1])
        )


def _print(name, cells, last):
    texts = (f"{cell[0]:.1f} ± {cell[1]:.1f}" if cell else "–" for cell in cells)
    print(f"  {name:28}", *(f"{text:>12}" for text in texts), f"  {last}", flush=True)


def main():
    known = [each.name for each in CANDIDATES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tips", nargs="*", help=f"by default all: {' '.join(known)}")
    parser.add_argument("--only", choices=("club", "experts"))
    parser.add_argument("--rules", choices=("standard", "classic"), default="standard")
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual deals")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()
    if unknown := set(options.tips) - set(known):
        parser.error(f"There is no tip called {', '.join(unknown)}.")
    names, holds = options.tips or known, []
    with ProcessPoolExecutor(options.workers) as pool:
        if options.only != "experts":
            holds = list(among_club_bots(names, options, pool))
        if options.only != "club" and options.rules == "standard":
            among_experts(names, options, pool)
    return int(not all(holds))


if __name__ == "__main__":
    sys.exit(main())
