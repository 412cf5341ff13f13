"""The report's time and size, against only parsing the same files with `json`.

python -m tests.benchmarks.report
"""

import json
import statistics
import tempfile
import time
import tracemalloc
from pathlib import Path

from cardlab.classroom.report import make_report
from tests.classes import whole_class


def seconds(work, *arguments):
    times = []
    for _run in range(5):
        start = time.perf_counter()
        work(*arguments)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def parse(folder):
    return [json.loads(path.read_bytes()) for path in folder.glob("cardlab-*")]


def main():
    for size in (30, 300):
        with tempfile.TemporaryDirectory() as name:
            whole_class(folder := Path(name), size)
            ours, peer = seconds(make_report, folder), seconds(parse, folder)
            tracemalloc.start()
            report = make_report(folder)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            read = sum(path.stat().st_size for path in folder.glob("cardlab-*"))
            print(
                f"{size} learners, {read / 1e6:.1f} MB: {ours:.2f} s, {ours / peer:.1f} × json; "
                f"{peak / 1e6:.0f} MB at most; page {len(report.page.encode()) / 1e3:.0f} KB, "
                f"workbook {len(report.xlsx) / 1e3:.0f} KB"
            )


if __name__ == "__main__":
    main()
