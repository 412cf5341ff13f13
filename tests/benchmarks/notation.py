"""`python -m tests.benchmarks.notation` times the notation, and exits 1 if a target is missed."""

import gc
import platform
import random
import sys
import tracemalloc
from itertools import cycle, islice
from time import process_time

from cardlab import casino, hearts, records
from cardlab.records.reading import read_all
from cardlab.records.sections import MEGABYTES, MOST_ITEMS, MOST_ROUNDS
from cardlab.records.tree import DEEPEST
from tests.records.games import any_round, record_of

START = "Game: casino\nHand 1: 2C\nHand 2: 3C\n"
MOVED = START + "trail 2C\n"
LARGEST = MEGABYTES * 1_000_000

PAST_A_LIMIT = {
    "size": START + "#" * LARGEST,
    "rounds": START * (MOST_ROUNDS + 1),
    "lines in a round": START + "#\n" * (LARGEST // 2 - 100),
    "moves on a line": START + "2C " * (LARGEST // 3 - 100),
    "nesting": MOVED + "(" * (LARGEST - 100),
    "a line of the header": START + "Title: " + "x" * (LARGEST - 100),
}
# Each takes a count, up to the limit on a round's items.
AWKWARD = {
    "comments": lambda count: START + "# and so on\n" * count,
    "a long comment": lambda count: START + "# " + "and so on " * count * 20,
    "side lines": lambda count: MOVED + "( trail 2C )\n" * (count // 3),
    "cards to look at": lambda count: START + f"look: {'2C ' * 20}\n" * count,
    "questions": lambda count: START + "ask: Which?\nhint: That.\n" * (count // 2),
    "quotation marks": lambda count: START + "fact: " + '„“‘"' * count * 20,
    "mistakes on a long line": lambda count: START + "2X " * count + "#" * count * 100,
    "lines out of place": lambda count: MOVED + "Build: 8\n" * count,
    "dashes": lambda count: "---\n# and so on\n" * count + START,
}


def seconds(work, *arguments, runs=2):
    times = []
    for _run in range(runs):
        gc.collect()
        began = process_time()
        work(*arguments)
        times.append(process_time() - began)
    return min(times)


def peak_megabytes(work, *arguments):
    tracemalloc.start()
    work(*arguments)
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def play(rounds):
    for record in rounds:
        state = record.start
        for move in record.moves:
            state = state.play(move)


def game_figures(game, players, style):
    rng, name = random.Random(0), game.Rules.game
    some = [record_of(any_round(rng, game, game.Rules(), players, style)) for _round in range(20)]
    found = {}
    for count in (100, 1000):
        text = records.dumps(rounds := list(islice(cycle(some), count)))
        engine = seconds(play, rounds)
        print(f"{name}, {count} rounds, {len(text.encode()) / 1e6:.2f} MB: play {engine:.2f} s")
        for verb, *work in (("read", records.loads, text), ("write", records.dumps, rounds)):
            time, peak = found[verb, count] = seconds(*work), peak_megabytes(*work)
            print(f"  {verb:6}{time:6.2f} s, {time / engine:4.1f} times play, peak {peak:.1f} MB")
    for verb in ("read", "write"):
        for what, few, many in zip(
            ("time", "memory"), found[verb, 100], found[verb, 1000], strict=True
        ):
            yield f"{name}: {what} to {verb} 1,000 over 100", many / few, 15


def read_and_write(text):
    if rounds := read_all(text).records:
        records.dumps(rounds)


def limit_figures():
    # The slowest refusal there is for real games: all before the fault has to be cut up.
    one = records.dumps(record_of(any_round(random.Random(0), hearts, hearts.Rules(), 6, "fair")))
    text = one * (LARGEST // len(one.encode()) - 1) + "(" * (DEEPEST + 1)
    print(f"To refuse nesting at the end of {MEGABYTES} MB: {seconds(read_all, text):.2f} s")
    for name, text in PAST_A_LIMIT.items():
        assert not read_all(text).records
        yield f"seconds to refuse: {name}", seconds(read_all, text), 1
    for name, make in AWKWARD.items():
        few, many = (seconds(read_and_write, make((MOST_ITEMS - 10) // part)) for part in (10, 1))
        yield f"ten times the {name} ({many:.2f} s)", many / few, 20


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}")
    figures = [*game_figures(hearts, 6, "fair"), *game_figures(casino, 2, "busy"), *limit_figures()]
    for name, value, limit in figures:
        print(f"{name:50}{value:8.2f}  limit {limit:<4}{'ok' if value <= limit else 'MISSED'}")
    sys.exit(any(value > limit for _name, value, limit in figures))
