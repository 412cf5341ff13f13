"""The monkey's long run: `python -m tests.benchmarks.monkey [TIMES [PLACE...]]`.

It makes TIMES as many visits as the tests do, also presses the button that takes a minute, and
lists the labels in the code that it never pressed.
"""

import gc
import sys
import time
import traceback

from tests.widgets.labels import labels_in_the_code
from tests.widgets.outings import PLACES, Tally, visit


def main(times="10", *names):
    gc.set_threshold(50_000)
    tally, failures = Tally(), 0
    for name in names or PLACES:
        start, before = time.process_time(), tally.pressed.total()
        for number in range(PLACES[name].visits * int(times)):
            try:
                visit(name, number, tally, is_patient=True)
            except Exception:
                failures += 1
                traceback.print_exc(-6)
        seconds = time.process_time() - start
        print(f"{name}: {tally.pressed.total() - before:,} presses, {seconds:.0f} s", flush=True)
    labels = labels_in_the_code()
    print(f"{tally.pressed.total():,} presses of {len(tally.pressed)} distinct controls")
    print(*(f"{count:,} {what}" for what, count in tally.counts.items()), sep=", ")
    missed = sorted(labels - tally.pressed.keys())
    print(f"{len(labels) - len(missed)} of {len(labels)} labels in the code; not pressed: {missed}")
    print(f"{failures} failures")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
