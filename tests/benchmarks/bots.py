"""`python -m tests.benchmarks.bots` plays the bots against each other, and exits 1 on a miss."""

import argparse
import os
import random
import sys
from collections import defaultdict
from math import sqrt
from statistics import fmean, median, stdev
from time import process_time

from cardlab import bots, casino, hearts, simulate
from cardlab.hearts.engine.state import Phase
from tests.benchmarks import crowded
from tests.benchmarks.ismcts import Ismcts

PARTNERS = casino.Rules(partners=True)
TABLES = [  # a title, the game, its rules, the seats, and the deals for the club and the expert
    ("Hearts, standard, 6", hearts, "standard", 6, 60, 30),
    ("Hearts, plain, 4", hearts, "plain", 4, 100, 40),
    ("Casino, standard, 2", casino, "standard", 2, 400, 80),
    ("Casino, partners", casino, PARTNERS, 4, 200, 50),
    ("Casino, Reverse, 3", casino, "reverse", 3, 200, 160),
]
PEER_DEALS = 150
_seconds = defaultdict(list)  # in this process, for each seat of the round that is being played


class AlwaysPassing(hearts.Rules):
    def for_round(self, number):
        return {"round_number": (number - 1) % 3 + 1}


class Timed:
    """It also scores a moon as OpenSpiel does."""

    def __init__(self, player):
        self.player = player

    def choose(self, view):
        if getattr(view, "phase", None) is Phase.MOON:
            return "moon others"
        player = self.player
        if isinstance(player, str):
            player = bots.named(player, random.Random(str(view.hand)).getrandbits(32))
        began = process_time()
        move = player.choose(view)
        _seconds[view.turn].append(process_time() - began)
        return move


def thinking(_state, seat):
    return {"seconds": _seconds.pop(seat, [])}


def play(game, rules, players, deals, options):
    deals = max(2, round(deals * options.scale))
    shared = {"seed": options.seed, "workers": options.workers, "progress": True}
    return simulate(game, players, deals, rules=rules, rotate=True, measure=thinking, **shared)


def by_deal(rows, is_ours):
    """Mean points in each deal, ours and the others'. The rotations of a deal are one sample."""
    deals = defaultdict(lambda: ([], []))
    for row in rows:
        deals[row["deal"]][not is_ours(row["player"])].append(row["points"])
    return [(fmean(ours), fmean(theirs)) for ours, theirs in deals.values()]


def interval(samples):
    """The mean, and half the width of its 95% interval, widened for few samples as Student's is."""
    count = len(samples)
    return fmean(samples), (1.96 + 2.5 / (count - 1)) * stdev(samples) / sqrt(count)


def levels(options):
    print("Points a round by which a level beats the one below")
    for title, game, rules, seats, *deals in TABLES:
        rules = game.Rules.of(rules)
        sign = -1 if getattr(rules, "lowest_wins", True) else 1
        pairs = [("beginner", "random"), ("club", "beginner"), ("expert", "club")]
        for (upper, lower), count in zip(pairs, [30, *deals], strict=True):
            players = [lower if seat % rules.sides(seats) else upper for seat in range(seats)]
            rows = play(game, rules, players, count, options)
            lead, margin = interval([sign * (a - b) for a, b in by_deal(rows, upper.__eq__)])
            result = f"{lead:5.2f} ± {margin:.2f} over {len(rows) // seats} rounds"
            print(f"  {title:20} {upper:>8} - {lower:8} {result}", flush=True)
            yield lead > margin


def against_the_peer(title, rows):
    pairs = by_deal(rows, "expert".__eq__)
    ours, theirs = map(fmean, zip(*pairs, strict=True))
    margin = interval([(a - ours / theirs * b) / theirs for a, b in pairs])[1]
    own_time, peer_time = (
        fmean(sum(row["seconds"]) for row in rows if (row["player"] == "expert") == is_ours)
        for is_ours in (True, False)
    )
    print(
        f"One expert among three ISMCTS, {title}, {len(rows) // 4} rounds: "
        f"{ours:.2f} points to {theirs:.2f}, or {1 - ours / theirs:.0%} ± {margin:.0%} fewer. "
        f"It thinks {own_time:.2f} s a round, {own_time / peer_time:.2f} times as long.",
        flush=True,
    )
    return 1 - ours / theirs, own_time / peer_time


def peer(options):
    players = {"expert": Timed("expert"), **{str(n): Timed(Ismcts()) for n in range(3)}}
    for title, rules, target in [
        ("with a pass", AlwaysPassing.named("plain"), 0.35),
        ("without a pass", hearts.Rules.named("plain", passing=False), 0.25),
    ]:
        fewer, ratio = against_the_peer(title, play(hearts, rules, players, PEER_DEALS, options))
        yield fewer >= target and ratio <= 1


def speed(options):
    def seconds(game, rules, players):
        rows = simulate(game, players, 2, seed=options.seed, rules=rules, measure=thinking)
        return [each for row in rows for each in row["seconds"]]

    expert, rng = Timed("expert"), random.Random(options.seed)
    unit = median(seconds(hearts, "plain", [Timed(Ismcts()), *["club"] * 3]))
    found = {
        title: seconds(game, rules, [expert] * 2 + ["club"] * (seats - 2))
        for title, game, rules, seats, *_deals in [
            *TABLES,
            ("Hearts, standard, 10", hearts, "standard", 10),
            ("Hearts, even hands, 9", hearts, hearts.Rules(even_hands=True), 9),
            ("Casino, Royal, 2", casino, "royal", 2),
            ("Casino, Nordic, 4", casino, "nordic", 4),
        ]
    }
    for _table in range(40):
        state = crowded.position(rng)
        expert.choose(state.view(state.turn))
    found["Casino, 36 cards on the table"] = [t for seat in [*_seconds] for t in _seconds.pop(seat)]
    print(f"The expert's time for a move, and as a multiple of an ISMCTS move ({unit:.3f} s)")
    for title, times in found.items():
        usual, worst = (f"{t:.2f} s ({t / unit:.0f}×)" for t in (median(times), max(times)))
        print(f"  {title:30} median {usual}, worst {worst}", flush=True)
        yield max(times) < 1


PARTS = {"speed": speed, "levels": levels, "peer": peer}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--scale", type=float, default=1, help="a share of the usual deals")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()
    parts = [part for name, part in PARTS.items() if options.only in (None, name)]
    verdicts = [is_met for part in parts for is_met in part(options)]
    sys.exit(not all(verdicts))
