"""`python -m tests.benchmarks.casino_tips` measures what each tip of Casino is worth."""

import argparse

from tests.benchmarks.casino_tips.playing import club, expert, find_moments, measure
from tests.benchmarks.casino_tips.trials import TABLES

BOTS = {"club": club, "expert": expert}


def main(arguments=None):
    names = [trial.name for trials in TABLES.values() for trial in trials]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, default=names, metavar="TRIAL")
    parser.add_argument("--among", nargs="+", choices=BOTS, default=[*BOTS])
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual moments")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--to-the-end", action="store_true", help="estimate no score")
    options = parser.parse_args(arguments)
    print("Points of lead that a tip gains at one moment, and a player's moments in a round")
    for rules, trials in TABLES.items():
        wanted = {
            trial: {level: moments * options.scale for level, moments in counts.items() if moments}
            for trial in trials
            if trial.name in options.only
            if any((counts := {level: getattr(trial, level) for level in options.among}).values())
        }
        most = {trial: max(counts.values()) for trial, counts in wanted.items()}
        for trial, rounds in find_moments(rules, most, options.seed).items():
            for level, moments in wanted[trial].items():
                found = measure(
                    trial, rounds, BOTS[level], moments, options.seed, options.to_the_end
                )
                print(
                    f"{trial.name:31}{level:7}{found.gain:+6.2f} ± {found.margin:.2f} "
                    f"over {found.moments:4} moments, {found.per_round:.2f} a round",
                    flush=True,
                )


if __name__ == "__main__":
    main()
