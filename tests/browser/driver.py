"""A running `cardlab`, and its tables as a person uses them."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import nbformat
from playwright.sync_api import TimeoutError as TimedOut
from playwright.sync_api import expect, sync_playwright

# The shell is Chromium without the toolbars, which cost two seconds for each page.
CHROMIUM_NAMES = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
fetch = build_opener(ProxyHandler({})).open
LAPTOP = {"width": 1366, "height": 768}
TAB = "/workspaces/tab"  # its own, so that no other page restores its notebooks
_OPEN = """async (path) => {
    const panel = await jupyterapp.commands.execute("docmanager:open", { path });
    await panel.sessionContext.ready;
}"""
_CLOSE_NOTEBOOKS = """async () => {
    await jupyterapp.restored;
    for (const panel of [...jupyterapp.shell.widgets("main")].filter((each) => each.context)) {
        await panel.sessionContext.shutdown();
        panel.dispose(); // with no question about saving
    }
}"""
_LIST_FILES = """async () => {
    const { model } = [...jupyterapp.shell.widgets("left")].find(({ id }) => id === "filebrowser");
    await model.cd("."); // or wait for the listing that is under way
    await new Promise(requestAnimationFrame);
}"""
_OF_A_TABLE = [
    f'File "{Path(find_spec(name).origin).parent}{os.sep}'
    for name in ("cardlab", "ipywidgets", "ipycanvas")
]
_TRACEBACK = re.compile(r"(?m)^( *)Traceback \(most recent call last\):\n(?:\1 .*\n)+.*")
_users_of_playwright = []
expect.set_options(timeout=30_000)


@contextmanager
def shared_playwright():
    """A thread can run only one, which lasts until its last user is done."""
    playwright = _users_of_playwright[0] if _users_of_playwright else sync_playwright().start()
    _users_of_playwright.append(playwright)
    try:
        yield playwright
    finally:
        _users_of_playwright.pop()
        if not _users_of_playwright:
            playwright.stop()


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)


def comes_true(condition, seconds):
    deadline = time.monotonic() + seconds
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return holds


def failures_in(log):
    """The tracebacks that pass through cardlab or its widgets.

    Jupyter writes others whenever a kernel is ended in mid-work, and may do so much later. It
    interrupts the kernel first, and ipykernel closes its loops while messages still wait in them.
    """
    tracebacks = (found[0] for found in _TRACEBACK.finditer(log))
    ours = (each for each in tracebacks if any(frame in each for frame in _OF_A_TABLE))
    return [each for each in ours if not each.endswith("KeyboardInterrupt")]


class Lab:
    def __init__(self, home, *arguments, kernels=None, command=(), **options):
        """`kernels` is the fixture of that name. Without it, they start as they do for a user."""
        self.folder = Path(home) / "my cards"
        self.home = Path(home)
        command = command or [
            shutil.which("cardlab", path=Path(sys.executable).parent) or "cardlab"
        ]
        own = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("JUPYTER", "XDG"))
        }
        self.process = subprocess.Popen(
            [*command, "--dir", self.folder, "--no-browser", "--port", "0", *arguments],
            env={**own, **(kernels or {}), "HOME": str(home), "USERPROFILE": str(home)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **options,
        )
        self.output, self._judged = "", 0
        for line in self.process.stdout:
            self.output += line
            if "Ctrl+C" in line:
                self.address = re.search(r"http://\S+", self.output)[0]
                return
        raise AssertionError(f"cardlab did not start:\n{self.output}")

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.stop()

    @property
    def log(self):
        return next(self.home.rglob("cardlab.log")).read_text()

    def new_failures(self):
        """The failures of ours that have reached the log since the last call."""
        log = self.log
        news, self._judged = log[self._judged :], len(log)
        return failures_in(news)

    def check_that_it_was_quiet(self):
        assert self.output.endswith("to stop.\n"), self.output
        assert self.new_failures() == []

    def url(self, name):
        return self.address.replace("start.ipynb", name)

    def ask(self, path, method="GET", body=None):
        address = urlsplit(self.address)
        request = Request(f"http://{address.netloc}/{path}?{address.query}", method=method)
        with fetch(request, body and json.dumps(body).encode()) as reply:
            return json.loads(reply.read() or "null")

    def write(self, name, *sources):
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, self.folder / name)

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
            self.output += self.process.communicate(timeout=60)[0]
        return self.process.returncode


def switch_animations_off(folder):
    still = {"format": 1, "four_colours": False, "animation": "off", "in_words": False}
    (folder / "settings.json").write_text(json.dumps(still))


def visit(page, lab, name):
    """Open a notebook: without loading JupyterLab again, if the page is a `tab`."""
    if TAB in page.url:
        page.evaluate(_OPEN, name)
    else:
        page.goto(lab.url(name))


def close_notebooks(page):
    page.evaluate(_CLOSE_NOTEBOOKS)


def dismiss_a_failed_listing(page):
    """JupyterLab lists its folder every ten seconds, and complains if a file goes meanwhile."""
    page.evaluate(_LIST_FILES)
    if (complaint := page.locator(".jp-Dialog", has_text="Directory not found")).count():
        complaint.locator(".jp-Dialog-button").click()


def lesson_link(page, title):
    """On the course map, whose track is unfolded for it. The first screen leads there."""
    the_map = page.locator(".cardlab-tracks:visible")
    to_the_map = page.locator(".cardlab-ways:visible a[href^='map.']")
    the_map.or_(to_the_map).wait_for(timeout=60_000)
    if to_the_map.count():
        to_the_map.click()
    the_map.wait_for(timeout=60_000)
    named = page.locator("a", has=page.get_by_text(title, exact=True))
    fold = the_map.locator("details:not([open])", has=named).locator("summary")

    def is_unfolded():
        if fold.count():
            with suppress(TimedOut):  # progress from another tab may have opened it meanwhile
                fold.click(timeout=3000)
        return not fold.count()

    assert comes_true(is_unfolded, seconds=60)
    return the_map.locator(named)


def write_tastes(lab):
    """Return the name of a page that runs by itself, and has three tables."""
    calls = (f'widgets.exercise("taste-{each}")' for each in ("trick", "twins", "build"))
    lab.write("tastes.ipynb", *(f"from cardlab import widgets; {call}" for call in calls))
    return "tastes.ipynb"


def run_cell(page, index=0):
    expect(page.get_by_text("| Idle")).to_be_visible()
    page.locator(".jp-CodeCell:visible .jp-InputArea-editor").nth(index).click()
    page.keyboard.press("Control+Enter")


def opened(page, lab, source):
    lab.write("table.ipynb", source)
    visit(page, lab, "table.ipynb")
    run_cell(page)
    return TableOnPage(page)


class TableOnPage:
    def __init__(self, page, prompt="", index=0):
        self.page = page
        self.root = page.locator(".cardlab-table:visible", has_text=prompt).nth(index)
        self.status = self.root.locator(".cardlab-status")
        self.cards = self.root.locator(".cardlab-card")
        self.skip = self.root.locator(".cardlab-skip")
        expect(self.status).to_be_visible(timeout=60_000)
        self.root.evaluate("table => table.scrollIntoView({block: 'center'})")
        self.wait_until_painted()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True).first

    def unchosen(self, name):
        return self.root.locator("button:not(.cardlab-chosen)").get_by_text(name, exact=True).first

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def repeat(self, clicks):
        """Make a `Clicker`'s clicks, and expect its status after each."""
        for name, status in clicks:
            self.unchosen(name).click()
            expect(self.status).to_have_text(status)
            expect(self.skip).to_have_count(0)

    def answer(self, label, text):
        field = self.root.get_by_label(label).first
        if field.evaluate("field => !field.matches('select')"):
            field.fill(text)
        else:
            field.select_option(
                element=field.locator("option", has_text=text).first.element_handle()
            )

    def says(self, text):
        expect(self.status).to_contain_text(text)

    def picture(self):
        return self.root.locator("canvas").evaluate("canvas => canvas.toDataURL()")

    def wait_until_painted(self):
        self.page.wait_for_function(
            """canvas => {
                const { width, height } = canvas;
                const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
                let paper = 0;
                for (let at = 0; at < data.length; at += 400) paper += data[at + 2] > 240;
                return paper > 50;
            }""",
            arg=self.root.locator("canvas").element_handle(),
            polling=200,
        )
