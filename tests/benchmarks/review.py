"""How long a review takes, and how far a second seed agrees with it.

python -m tests.benchmarks.review [ROUNDS]
"""

import statistics
import sys
import time

from cardlab import bots, casino, hearts
from cardlab.coach.reviews.judging import Review
from cardlab.coach.reviews.mistakes import confirmed
from cardlab.game.thinking import finished
from cardlab.records import Record

TABLES = [(hearts, 6, "standard"), (hearts, 4, "plain"), (casino, 2, "standard")]
UNUSED_SEED = 10**9


def round_of_beginners(game, players, rules, seed):
    state = start = game.deal(players, seed=seed, rules=rules)
    bot = bots.named("beginner", seed)
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.turn)))
    return Record(start, [each.move for each in state.since(start)])


def measure(game, players, rules, rounds):
    seconds, named, shared, upheld = [], 0, 0, 0
    for deal in range(rounds):
        record, found = round_of_beginners(game, players, rules, deal), []
        for seed in (0, 1):
            start = time.process_time()
            review = Review.begin(record, 0, seed).finished()
            seconds.append(time.process_time() - start)
            found.append({turn.number: mistake for turn, mistake in review.costliest})
        named += len(found[0])
        shared += len(found[0].keys() & found[1].keys())
        for each in found[0].values():
            upheld += bool(finished(confirmed(each.view, each.played, each.better, UNUSED_SEED)))
    print(
        f"{game.Rules.game}, {rules}, {players} players: median {statistics.median(seconds):.1f} s,"
        f" longest {max(seconds):.1f} s; {named} mistakes in {rounds} rounds,"
        f" {shared} named by a second seed too, {upheld} upheld on new deals",
        flush=True,
    )


def main():
    for table in TABLES:
        measure(*table, rounds=int(sys.argv[1]) if sys.argv[1:] else 6)


if __name__ == "__main__":
    main()
