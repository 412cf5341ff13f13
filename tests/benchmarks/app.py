"""How long `cardlab --app` takes to start and to open pages: python -m tests.benchmarks.app"""

from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from tests.browser.driver import LAPTOP, Lab, launch_chromium

PAGES = "start", "hearts-cancellation", "hearts-cancellation", "play-casino", "start"
ALL_LIVE = "() => !document.querySelector('.cardlab-slot:not(:has(.jupyter-widgets))')"

if __name__ == "__main__":
    with sync_playwright() as playwright, TemporaryDirectory() as home:
        page = launch_chromium(playwright).new_page(viewport=LAPTOP)
        start = perf_counter()
        with Lab(home, "--app") as app:
            print(f"address printed: {perf_counter() - start:.1f} s")
            for name in PAGES:
                start = perf_counter()
                page.goto(app.url(f"{name}.ipynb"), wait_until="commit")
                page.wait_for_selector("h1")
                text = perf_counter() - start
                page.wait_for_function(ALL_LIVE, timeout=120_000)
                print(f"{name}: text {text:.1f} s, tables {perf_counter() - start:.1f} s")
                page.wait_for_timeout(4000)  # as a reader would
