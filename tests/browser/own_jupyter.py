"""A Jupyter that somebody starts by themselves, with its own settings and none of ours."""

import re
import subprocess
from contextlib import contextmanager, suppress

from playwright.sync_api import expect

from tests.browser.driver import comes_true, fetch

OFFLINE = (
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.news_url=",
    "--LanguageServerManager.autodetect=False",
)


@contextmanager
def own_jupyter(command, folder, variables, *options):
    """Yield its address, and the query that holds its token."""
    usual = "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", *OFFLINE
    log, pattern = folder / "server.log", r"(http://[\d.]+:[1-9]\d*)/\w+(\?token=\w+)"
    with log.open("wb") as said:
        server = subprocess.Popen(
            [command, *usual, *options],
            cwd=folder,
            env=variables,
            stdin=subprocess.DEVNULL,
            stderr=said,
        )
    try:
        found = comes_true(lambda: re.search(pattern, log.read_text("utf-8")), seconds=90)
        assert found and comes_true(lambda: _answers(found[1]), seconds=30), log.read_text("utf-8")
        yield found.groups()
    finally:
        server.kill()  # asked politely, it may wait for ever; its kernels notice, and end
        server.wait()


def _answers(address):
    """It prints its address a moment before it listens."""
    with suppress(OSError), fetch(f"{address}/api"):
        return True
    return False


def run_all_cells(page):
    expect(
        page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]:visible')
    ).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
