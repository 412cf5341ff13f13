"""How long `cardlab --app` takes to start and to open pages: python -m tests.benchmarks.app

The peer is a stock Voila that shows one button.
"""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from tests.browser.driver import LAPTOP, Lab, comes_true, fetch, launch_chromium
from tests.browser.hub_driver import free_ports

PAGES = (
    "start",
    "hearts-cancellation",
    "hearts-cancellation",
    "tonight-hearts",
    "play-casino",
    "map",
)
ALL_LIVE = "() => !document.querySelector('.cardlab-slot:not(:has(.jupyter-widgets))')"


@contextmanager
def voila(app):
    def answers():
        with suppress(OSError), fetch(f"{address}voila/static/voila.js"):
            return True

    app.write("bare.ipynb", "import ipywidgets; ipywidgets.Button()")
    (port,) = free_ports(1)
    address = f"http://127.0.0.1:{port}/"
    command = [sys.executable, "-m", "voila", "--no-browser", "--Voila.ip=127.0.0.1"]
    with subprocess.Popen(
        [*command, f"--port={port}", app.folder / "bare.ipynb"],
        env={**os.environ, "HOME": str(app.home)},
        stderr=subprocess.DEVNULL,
    ) as server:
        try:
            assert comes_true(answers, seconds=60)
            yield address
        finally:
            server.terminate()


def time_bare(page, address):
    start = perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_function("document.querySelector('.widget-button')", timeout=120_000)
    return perf_counter() - start


if __name__ == "__main__":
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with sync_playwright() as playwright, TemporaryDirectory() as home:
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport=LAPTOP)
        start = perf_counter()
        with Lab(home, "--app") as app:
            print(f"address printed: {perf_counter() - start:.1f} s")
            with voila(app) as address, browser.new_page(viewport=LAPTOP) as peer:
                network = peer.context.new_cdp_session(peer)
                network.send("Network.enable")  # its page would ask a CDN for icons
                network.send("Network.setBlockedURLs", {"urls": ["https://*"]})
                bare = median([time_bare(peer, address) for _each in range(4)][1:])
            print(f"one button in Voila: {bare:.1f} s")
            for name in PAGES:
                start = perf_counter()
                page.goto(app.url(f"{name}.ipynb"), wait_until="commit")
                page.wait_for_selector("h1")
                text = perf_counter() - start
                page.wait_for_function(ALL_LIVE, timeout=120_000)
                live = perf_counter() - start
                print(f"{name}: text {text:.1f} s, tables {live:.1f} s, ratio {live / bare:.2f}")
                page.wait_for_timeout(2000)  # as a reader would
