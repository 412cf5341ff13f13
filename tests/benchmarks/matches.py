"""`python -m tests.benchmarks.matches`: does minding the totals win more games? Exits 1 if not.

Experts who play each round alone play a match. It is then played again on the same deals once for
each seat, with an expert who minds the totals there. All of these count as one sample.
"""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import islice
from statistics import fmean

from cardlab import Match, casino, hearts
from cardlab.bots.expert import appraise
from cardlab.game.thinking import finished
from tests.benchmarks.bots import interval

TABLES = {  # the rules, the seats, and the sets of deals
    "plain-30": (hearts.Rules.named("plain", target=30), 4, 450),
    "standard-30": (hearts.Rules(target=30), 6, 400),
    "casino-11": (casino.Rules(target=11), 2, 150),
    "plain-100": (hearts.Rules.named("plain"), 4, 0),  # too slow to run unless asked for
}


def wins(title, effort, seed):
    """Return a seat's share of wins if it minds the totals, and if it does not."""
    rules, seats, _sets = TABLES[title]

    @cache  # the matches run alike until a move differs
    def best_moves(view):
        first, *others = islice(view.legal_moves(), 2)
        if not others:
            return first, first
        appraisal = finished(appraise(view, seed + len(view.history), effort=effort))
        return appraisal.best, appraisal.for_the_round.best

    def winners(minding):
        match = Match(rules.game, seats, seed=seed, rules=rules)
        while not match.winners:
            seat = match.state.turn
            for_the_game, for_the_round = best_moves(match.state.view(seat))
            match.play(for_the_game if seat == minding else for_the_round)
        return match.winners

    return sum(seat in winners(seat) for seat in range(seats)) / seats, len(winners(None)) / seats


def report(title, results):
    minding, alone = map(fmean, zip(*results, strict=True))
    gain, margin = interval([100 * (ours - theirs) for ours, theirs in results])
    print(
        f"{title:12} {len(results)} sets of deals: {minding:.1%} against {alone:.1%}, "
        f"or {gain:.1f} ± {margin:.1f} more wins in 100",
        flush=True,
    )
    return gain > margin


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=TABLES)
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual matches")
    parser.add_argument("--effort", type=float, default=0.25, help="a share of the usual search")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--sets", type=int, help="of deals, for the table in --only")
    options, everything = parser.parse_args(), []
    for title in [options.only] if options.only else TABLES:
        first, sets = options.seed * 10_000, options.sets or round(TABLES[title][2] * options.scale)
        if sets > 1:
            with ProcessPoolExecutor(options.workers) as pool:
                work = partial(wins, title, options.effort)
                results = list(pool.map(work, range(first, first + sets)))
            report(title, results)
            everything += results
    return int(not report("all", everything))


if __name__ == "__main__":
    sys.exit(main())
