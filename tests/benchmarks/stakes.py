"""Where the whole game hangs on the last choice of a round: how often is it thrown away?

python -m tests.benchmarks.stakes [COUNT]
"""

import sys
from collections import Counter
from itertools import islice

from cardlab import bots, coach
from tests.stakes import LEVELS, fates, last_plays, moons


def with_fate(fate, matches):
    return (match for match in matches if fate in fates(match).values())


def main(count=60):
    failures = 0
    kinds = {
        "Hearts, a moon wins": with_fate("won", moons()),
        "Hearts, a moon loses": with_fate("lost", moons(target=60)),
        "Casino, the last card": last_plays(),
    }
    print(f"{'thrown away, of ' + str(count):24}", *(f"{each:>9}" for each in (*LEVELS, "hint")))
    for title, matches in kinds.items():
        thrown = Counter()
        for seed, match in enumerate(islice(matches, int(count))):
            view, outcomes = match.state.view(match.state.turn), fates(match)
            best = min(outcomes.values(), key=("won", "open", "lost").index)
            moves = {level: bots.named(level, seed).choose(view) for level in LEVELS}
            for name, move in {**moves, "hint": coach.hint(view).move}.items():
                thrown[name] += outcomes[str(move)] != best
        print(f"{title:24}", *(f"{each:9}" for each in thrown.values()), flush=True)
        failures += thrown.total()
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
