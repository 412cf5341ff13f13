"""From the command to a live first page, beside a stock JupyterLab with one button.

python -m tests.benchmarks.start
"""

import json
import os
import secrets
import socket
import subprocess
import sys
from collections import defaultdict
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat
from playwright.sync_api import sync_playwright

from cardlab.serve.notebooks import READY_MADE
from tests.browser.driver import LAPTOP, Lab, comes_true, launch_chromium
from tests.browser.hub_driver import free_ports

LIMIT, REPETITIONS = 1.2, 3
BUTTON = "import ipywidgets; ipywidgets.Button()"
STOCK = "from jupyterlab.labapp import main; main()"
# Not the peer, but it shows how much of the gain is this one import's.
TUNED = f"import sys; sys.modules['rfc3987_syntax'] = None; {STOCK}"
# These came with cardlab, and a stock JupyterLab would not have to load them.
OURS = "cardlab", "ipycanvas", "@voila-dashboards/jupyterlab-preview"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def jupyterlab(script, home):
    """Give the address of a notebook with one cell, in the same view as cardlab's."""
    (settings := home / ".jupyter/labconfig").mkdir(parents=True, exist_ok=True)
    page_config = {"exposeAppInBrowser": True, "disabledExtensions": dict.fromkeys(OURS, True)}
    (settings / "page_config.json").write_text(json.dumps(page_config))
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    cells = [nbformat.v4.new_code_cell(BUTTON)]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, home / "bare.ipynb")
    (port,), token = free_ports(1), secrets.token_hex()
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"),
        f"--IdentityProvider.token={token}",
        "--ServerApp.jpserver_extensions={'voila.server_extension': False}",
        "--LabApp.extension_manager=readonly",  # these two keep it off the network
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    own = {name: value for name, value in os.environ.items() if not name.startswith(("JUP", "XDG"))}
    with subprocess.Popen(
        [sys.executable, "-c", script, *options],
        cwd=home,
        env={**own, "HOME": str(home), "USERPROFILE": str(home)},
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            assert any("is running at" in line for line in server.stderr)
            assert comes_true(partial(is_listening, port), seconds=10)  # it says so a moment early
            yield f"http://127.0.0.1:{port}/doc/tree/bare.ipynb?token={token}"
        finally:
            server.terminate()
            server.communicate()


def time_bare(script, page, home):
    began = perf_counter()
    with jupyterlab(script, home) as address:
        page.goto(address, wait_until="commit")
        page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext")
        page.evaluate("stopwatch.shown(jupyterapp.shell.currentWidget, true)")
        return perf_counter() - began


def time_cardlab(page, home):
    began = perf_counter()
    with Lab(home) as lab:
        page.goto(lab.address, wait_until="commit")
        page.wait_for_function("window.stopwatch?.isLive(document)")
        seconds = perf_counter() - began
        assert comes_true((lab.folder / ".edition").exists, seconds=120)  # for the later start
        return seconds


def main():
    for name in ("PYTHONDONTWRITEBYTECODE", READY_MADE):
        os.environ.pop(name, None)
    timers = {
        "cardlab": time_cardlab,
        "stock JupyterLab": partial(time_bare, STOCK),
        "JupyterLab without rfc3987_syntax": partial(time_bare, TUNED),
    }
    times = defaultdict(list)
    with sync_playwright() as playwright, closing(launch_chromium(playwright)) as browser:
        for starts in [["warm-up"], *[["first", "later"]] * REPETITIONS]:
            for name, timer in timers.items():
                with TemporaryDirectory() as home:
                    for start in starts:
                        with browser.new_page(viewport=LAPTOP) as page:  # with an empty cache
                            page.set_default_timeout(120_000)
                            page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
                            times[start, name].append(timer(page, Path(home)))
    is_met = True
    for start in ("first", "later"):
        ours, stock, tuned = (median(times[start, name]) for name in timers)
        is_met &= ours <= LIMIT * stock
        print(
            f"{start} start: {ours:.1f} s; stock JupyterLab {stock:.1f} s, ratio {ours / stock:.2f}"
            f" (limit {LIMIT}); without rfc3987_syntax {tuned:.1f} s, ratio {ours / tuned:.2f}"
        )
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
