"""Fifty puzzles for each rule, spread over the grades: are they sound, distinct and quick?

python -m tests.benchmarks.puzzles [COUNT] [RULE...]
"""

import sys
import tempfile
from pathlib import Path
from statistics import mean, median
from time import process_time

from cardlab.coach.puzzles.making import GRADES, TOPICS, make
from tests.coach.puzzle_checks import as_a_lesson, check, position_of


def main(count=50, *rules):
    count, grades, all_times, is_met = int(count), [*GRADES], [], True
    played = {grade: [] for grade in grades}
    print(f"{'rule':26}{'checked':>8}{'distinct':>9}{'median ms':>10}{'worst ms':>9}")
    for rule in rules or TOPICS:
        puzzles, times = [], []
        for seed in range(count):
            start = process_time()
            puzzles.append(make(rule, grades[seed % len(grades)], str(seed)))
            times.append(1000 * (process_time() - start))
        with tempfile.TemporaryDirectory() as folder:
            reread = as_a_lesson(puzzles, Path(folder, "puzzles.md"))
        for puzzle, exercise in zip(puzzles, reread, strict=True):
            check(puzzle, exercise)
            played[puzzle.grade].append(exercise.kind == "play")
        distinct = len({position_of(each.exercise) for each in puzzles})
        print(f"{rule:26}{count:8}{distinct:9}{median(times):10.0f}{max(times):9.0f}", flush=True)
        all_times += times
        is_met &= distinct == count and max(times) < 1000
    print(f"{'all':26}{len(all_times):8}{'':9}{median(all_times):10.0f}{max(all_times):9.0f}")
    print("Played to a goal:", *(f"{each} {mean(played[each]):.0%}" for each in grades))
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
