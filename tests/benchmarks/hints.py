"""`python -m tests.benchmarks.hints`: how often a hint teaches, and how long one takes."""

import argparse
import random
import sys
import time
from collections import Counter
from itertools import islice
from statistics import median

from cardlab import bots, casino, coach, hearts

TABLES = {
    "Hearts": [
        (hearts, 6, "standard"),
        (hearts, 7, "standard"),
        (hearts, 9, "classic"),
        (hearts, 4, "plain"),
    ],
    "Casino": [(casino, 2, name) for name in casino.Rules.presets if name != "reverse"]
    + [(casino, 3, "standard"), (casino, 4, casino.Rules(partners=True))],
    "Reverse Casino": [(casino, players, "reverse") for players in (2, 3, 4)],
}


def choices(game, players, rules, seed):
    """The views of a round among club bots in which there is more than one move."""
    state, bot = game.deal(players, seed=seed, rules=rules), bots.named("club", seed)
    while not state.is_over:
        view = state.view(state.turn)
        if len([*islice(state.legal_moves(), 2)]) > 1:
            yield view
        state = state.play(bot.choose(view))


def kind_of(hint):
    if hint.weighing and not hint.weighing.rival:
        return "equal"
    return "lesson" if hint.lesson else "figures alone"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=300, help="for each game")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print each hint")
    options = parser.parse_args()
    rng, is_missed = random.Random(options.seed), False
    for title, tables in TABLES.items():
        seconds, kinds = [], Counter()
        while len(seconds) < options.hints:
            views = [*choices(*rng.choice(tables), rng.randrange(10**6))]
            for view in rng.sample(views, min(10, len(views), options.hints - len(seconds))):
                start = time.process_time()
                hint = coach.hint(view)
                seconds.append(time.process_time() - start)
                kinds[kind_of(hint)] += 1
                if options.show:
                    lying = getattr(view, "trick", None) or getattr(view, "table", ())
                    print(*view.hand, "|", *lying, "|", hint.text)
        print(
            f"{title}: {len(seconds)} hints, {dict(kinds)}. "
            f"Median {median(seconds):.2f} s, longest {max(seconds):.2f} s."
        )
        is_missed |= title == "Hearts" and kinds["figures alone"] > 0.03 * len(seconds)
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main())
