"""Fifty puzzles for each rule, spread over the grades: are they sound, distinct and quick?

python -m tests.benchmarks.puzzles [COUNT] [RULE...]
"""

import sys
import tempfile
from pathlib import Path
from statistics import median
from time import process_time

from cardlab.coach.puzzles.making import GRADES, TOPICS, make
from tests.coach.puzzle_checks import as_a_lesson, check, position_of


def distinct_puzzles(rule, count):
    """And the CPU time of each seed that was tried. Twice as many seeds are allowed."""
    puzzles, times = {}, []
    for seed in range(2 * count):
        start = process_time()
        puzzle = make(rule, [*GRADES][seed % len(GRADES)], str(seed))
        times.append(1000 * (process_time() - start))
        puzzles.setdefault(position_of(puzzle.exercise), puzzle)
        if len(puzzles) == count:
            break
    return [*puzzles.values()], times


def row(title, count, times):
    print(f"{title:26}{len(times):6}{count:9}{median(times):10.0f}{max(times):9.0f}", flush=True)


def main(count=50, *rules):
    count, rules, all_times, kinds = int(count), rules or TOPICS, [], {each: [] for each in GRADES}
    print(f"{'rule':26}{'seeds':>6}{'distinct':>9}{'median ms':>10}{'worst ms':>9}")
    for rule in rules:
        puzzles, times = distinct_puzzles(rule, count)
        with tempfile.TemporaryDirectory() as folder:
            reread = as_a_lesson(puzzles, Path(folder, "puzzles.md"))
        for puzzle, exercise in zip(puzzles, reread, strict=True):
            check(puzzle, exercise)
            kinds[puzzle.grade].append(exercise.kind)
        row(rule, len(puzzles), times)
        all_times += times
    row("all", total := sum(map(len, kinds.values())), all_times)
    shares = (f"{grade} {each.count('play') / len(each):.0%}" for grade, each in kinds.items())
    print("Played to a goal:", ", ".join(shares))
    return 0 if total == count * len(rules) and max(all_times) < 1000 else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
