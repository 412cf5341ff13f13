"""The table against a bare ipywidgets button, in one JupyterLab and one Chromium.

python -m tests.benchmarks.table [clicks] [opening] [growth]
"""

import os
import random
import shutil
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import expect, sync_playwright

from cardlab.course.syllabus import FIRST_PAGE, MAP, read_course
from tests.browser import scenes
from tests.browser.driver import Lab, TableOnPage, comes_true, launch_chromium, run_cell

CLICKS, ROUNDS, RUNS = 40, 50, 50
OPENING_LIMIT, SLOWEST, MORE_ROUNDS, MOST_TRIES = 1.5, 4, 8, 5
PROGRESS = Path(__file__).parents[1] / "samples/progress-3.json"
BARE = """import ipywidgets
button, label = ipywidgets.Button(description="bare"), ipywidgets.Label("0").add_class("bare")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
display(ipywidgets.HBox([button, label]))
"""
PROBES = """import gc, json, psutil
class print_as_json:
    def __init__(self, value): self.value = value
    def __repr__(self): return json.dumps(self.value)
def usage():
    gc.collect()
    megabytes = round(psutil.Process().memory_info().rss / 2**20, 1)
    widgets = len(ipywidgets.widgets.widget._instances)
    return dict(MB=megabytes, objects=len(gc.get_objects()), widgets=widgets)
def legal_card():
    from cardlab.widgets.table.widget import _tables
    (table,) = _tables
    return next(iter(table.display.activity.state.legal_moves())).name
"""


class Bench:
    def __init__(self, lab, page):
        self.lab, self.page, self.rng = lab, page, random.Random(1)
        page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        page.goto(lab.address.replace("/tree/start.ipynb", ""))
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)", timeout=120_000)

    def table(self, name, *sources):
        """A notebook with the bare button on top."""
        self.lab.write(f"{name}.ipynb", BARE + PROBES + sources[0], *sources[1:])
        self.page.evaluate("path => stopwatch.open(path, true)", f"{name}.ipynb")
        self.page.add_style_tag(content=".jp-InputArea-editor { max-height: 40px }")

    def ask(self, expression):
        return self.page.evaluate("text => stopwatch.ask(text)", expression)

    def click(self, button, changing):
        button.hover()
        changing.evaluate("node => stopwatch.arm(node)")
        self.page.wait_for_timeout(100 + 17 * self.rng.random())  # at any moment of a frame
        self.page.mouse.down()
        self.page.mouse.up()
        return self.page.evaluate("stopwatch.lap")

    def bare_click(self):
        return self.click(self.page.get_by_role("button", name="bare"), self.page.locator(".bare"))

    def table_click(self, table, button):
        milliseconds = self.click(button, table.root.locator("canvas"))
        self.rest(table)
        return milliseconds

    def rest(self, table):
        self.ask("0")  # answered after the click
        table.root.evaluate("table => table.querySelector('.cardlab-skip')?.click()")
        expect(table.skip).to_have_count(0)
        self.ask("0")

    def press(self, table, button):
        button.click()
        self.rest(table)

    def usage(self):
        """Of the kernel, and of the page's process after its garbage is collected."""
        self.page.context.new_cdp_session(self.page).send("HeapProfiler.collectGarbage")
        own = psutil.Process().children(recursive=True)
        pages = [each for each in own if "--type=renderer" in " ".join(each.cmdline())]
        return self.ask("usage()") | {"page MB": max(p.memory_info().rss for p in pages) >> 20}

    def close(self):
        self.page.evaluate("stopwatch.close()")


def report(what, times, bare):
    middle, high = median(times), quantiles(times, n=20)[-1]
    print(
        f"{what}: {middle:.0f} ms (p95 {high:.0f}), bare {median(bare):.0f} ms,"
        f" ratio {middle / median(bare):.2f}",
        flush=True,
    )


def clicks(bench):
    for name, cell, steps in (
        ("Casino", scenes.CROWDED_CASINO, {"choose a card": "ten of diamonds", "move": "Trail"}),
        ("Hearts", scenes.TEN_PLAYERS, {"play a card": None}),
    ):
        bench.table(name, cell)
        table, bare, times = TableOnPage(bench.page), [], {step: [] for step in steps}
        for _click in range(CLICKS):
            bench.rest(table)
            while table.button("Next trick").count():
                bench.press(table, table.button("Next trick"))
            bare.append(bench.bare_click())
            for step, label in steps.items():
                button = table.button(label or bench.ask("legal_card()"))
                times[step].append(bench.table_click(table, button))
            assert "Not allowed" not in table.status.inner_text()
            bench.press(table, table.button("Start again"))
        for step in steps:
            report(f"{name}, {step}", times[step], bare)
        bench.close()


def opening(bench):
    """Open each page once for a learner who has some progress, and then the slowest again."""
    course, bare, times = read_course(), [], {}
    bench.lab.write("bare.ipynb", "import ipywidgets; ipywidgets.Button()")
    shutil.copy(PROGRESS, bench.lab.folder / "progress.json")

    def time_of(name):
        assert not bench.lab.ask("api/kernels")  # so none is ready before the page is asked for
        start = "([name, isBare]) => stopwatch.open(`${name}.ipynb`, isBare)"
        milliseconds = bench.page.evaluate(start, [name, name == "bare"])
        bench.close()
        bench.page.wait_for_timeout(200)
        return milliseconds

    def open_each(names):
        for count, name in enumerate(names):
            if count % 4 == 0:
                bare.append(time_of("bare"))
            times.setdefault(name, []).append(time_of(name))

    def slowest(names):
        return sorted(names, key=lambda name: -median(times[name]))

    for name in ("bare", FIRST_PAGE):  # these also fetch the widgets' scripts
        time_of(name)
    open_each([FIRST_PAGE, MAP, *course.tonight_ids, *course.skip_ids, *course.lesson_ids])
    for _round in range(MORE_ROUNDS):
        open_each(slowest(each for each in times if len(times[each]) < MOST_TRIES)[:SLOWEST])
    ratios = {name: median(times[name]) / median(bare) for name in slowest(times)}
    print(f"opening a bare notebook: {median(bare):.0f} ms, {len(bare)} times")
    for name, ratio in ratios.items():
        found = times[name]
        print(f"opening {name}: {median(found):.0f} ms, {len(found)} times, ratio {ratio:.2f}")
    missed = [name for name, ratio in ratios.items() if ratio > OPENING_LIMIT]
    print(f"{len(ratios)} pages: median ratio {median(ratios.values()):.2f}")
    return [f"opening {name} misses the limit of {OPENING_LIMIT}" for name in missed]


def growth(bench):
    bench.table("rounds", scenes.IMPORTS + "widgets.play('hearts', 10, seed=1)")
    table, times, bare = TableOnPage(bench.page), [], []
    for number in range(1, ROUNDS + 1):
        for milliseconds in play_a_round(bench, table):
            times.append(milliseconds)
            bare.append(bench.bare_click())
        if number in (1, 10, 20, 30, 40, 50):
            print(f"after round {number}:", bench.usage(), flush=True)
        bench.press(table, table.root.locator(".cardlab-main"))
    report("moves 1 to 50", times[:50], bare[:50])
    report("moves 451 to 500", times[450:500], bare[450:500])
    bench.close()
    bench.table("runs", "", scenes.TEN_PLAYERS)
    for number in range(1, RUNS + 1):
        run_cell(bench.page, 1)
        bench.ask("0")
        bench.rest(TableOnPage(bench.page))
        if number in (1, 10, 20, 30, 40, 50):
            print(f"after run {number}:", bench.usage(), flush=True)
    bench.close()


def play_a_round(bench, table):
    """Up to its score sheet. Yields the time of each card played."""
    while not table.root.locator(".cardlab-sheet table").count():
        if (onward := table.root.locator(".cardlab-actions button")).count():
            bench.press(table, onward.first)
        elif "Your turn" in table.status.inner_text():
            yield bench.table_click(table, table.button(bench.ask("legal_card()")))
        else:
            bench.press(table, table.root.locator(".cardlab-card:not(.cardlab-chosen)").first)


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    misses = []
    with sync_playwright() as playwright, TemporaryDirectory() as home:
        (settings := Path(home, ".jupyter/labconfig")).mkdir(parents=True)
        (settings / "page_config.json").write_text('{"exposeAppInBrowser": true}')
        with Lab(home) as lab:
            assert comes_true((lab.folder / ".edition").exists, seconds=120)  # all are written
            browser = launch_chromium(playwright)
            for part in (clicks, opening, growth):
                if part.__name__ in sys.argv or len(sys.argv) == 1:
                    with browser.new_page(viewport={"width": 1366, "height": 900}) as page:
                        misses += part(Bench(lab, page)) or []
    sys.exit("\n".join(misses) or 0)
