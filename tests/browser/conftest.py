import filecmp
import json
import os
import re
import shutil
from contextlib import ExitStack, closing, suppress
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    LAPTOP,
    TAB,
    Lab,
    close_notebooks,
    comes_true,
    dismiss_a_failed_listing,
    find_chromium,
    launch_chromium,
    shared_playwright,
)
from tests.browser.firefox import BEYOND_ITS_DRIVER, like_chromium, running_firefox

ALL_IN_FIREFOX = os.environ.get("CARDLAB_TEST_BROWSER") == "firefox"

# The usual manager visits a thread for each file that it lists, which was most of a server's work.
FILE_MANAGER = "jupyter_server.services.contents.largefilemanager.LargeFileManager"
PAGE_CONFIG = {
    "exposeAppInBrowser": True,  # for `tab`
    # These go to work on each notebook. Tests with a server of their own have all of JupyterLab.
    "disabledExtensions": {f"@jupyterlab/{name}-extension": True for name in ("debugger", "lsp")},
}


@pytest.fixture(scope="package")
def browser():
    if ALL_IN_FIREFOX:
        with running_firefox() as firefox, like_chromium():
            yield firefox
        return
    if not find_chromium():
        pytest.skip("No Chromium found. Install it, or set CHROMIUM to its path.")
    with shared_playwright() as playwright, closing(launch_chromium(playwright)) as chromium:
        yield chromium


@pytest.fixture(autouse=True)
def within_the_drivers_means(request):
    for pattern, reason in BEYOND_ITS_DRIVER.items():
        if ALL_IN_FIREFOX and re.search(pattern, request.node.name):
            pytest.skip(reason)


@pytest.fixture(scope="package")
def firefox():
    with running_firefox() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(kernels, tmp_path_factory):
    """One for all tests, since it takes seconds to start."""
    settings = (home := tmp_path_factory.mktemp("home")) / ".jupyter/labconfig"
    settings.mkdir(parents=True)
    (settings / "page_config.json").write_text(json.dumps(PAGE_CONFIG))
    with Lab(home, kernels=kernels) as lab:
        shutil.copytree(lab.folder, lab.folder.with_name("fresh"))
        yield lab
    assert lab.process.returncode == 0
    lab.check_that_it_was_quiet()


@pytest.fixture
def lab(server):
    """As on a first visit: no used kernel, open tab or setting, and only the course in the folder.

    A failure in the log fails the test that caused it, and no later one.
    """
    end_sessions(server)  # one may have been starting as the last test ended
    shutil.rmtree(server.home / ".jupyter/lab/user-settings", ignore_errors=True)
    for workspace in server.ask("lab/api/workspaces")["workspaces"]["ids"]:
        server.ask(f"lab/api/workspaces/{workspace}", "DELETE")
    restore(server.folder, server.folder.with_name("fresh"))
    yield server
    end_sessions(server)
    assert server.new_failures() == []


def restore(folder, fresh):
    """Make `folder` a copy of `fresh` again. A file of the same size and time is left alone."""
    for path in folder.iterdir():
        if path.is_dir():
            shutil.rmtree(path)
        elif not ((fresh / path.name).is_file() and filecmp.cmp(path, fresh / path.name)):
            path.unlink()
    for path in fresh.iterdir():
        if not (copy := folder / path.name).exists():
            (shutil.copytree if path.is_dir() else shutil.copy2)(path, copy)


def end_sessions(server):
    for session in server.ask("api/sessions"):
        with suppress(HTTPError):  # its page may be ending it too
            server.ask(f"api/sessions/{session['id']}", "DELETE")
    assert comes_true(lambda: not server.ask("api/sessions"), seconds=60)


@pytest.fixture
def page(browser):
    page, problems = laptop(browser)
    yield page
    page.close()
    assert problems == []


@pytest.fixture(scope="package")
def spare_tabs(server):
    """For each browser, the page that the last test left clean."""
    yield (tabs := {})
    for page, _problems in tabs.values():
        if not page.is_closed():  # with its browser
            page.close()


@pytest.fixture
def tab(browser, lab, spare_tabs):
    """A page with JupyterLab loaded, which takes seconds, and no notebook open: `visit` one.

    The next test gets the same page, so a test that adds a listener or a clock needs `page`.
    """
    if browser in spare_tabs:
        page, problems = spare_tabs.pop(browser)
        dismiss_a_failed_listing(page)  # `lab` has just removed files
        problems.clear()  # what it met since is no doing of this test
    else:
        page, problems = laptop(browser)
        page.goto(lab.address.replace("/tree/start.ipynb", TAB))
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)", timeout=60_000)
    yield page
    with ExitStack() as unless_clean:
        unless_clean.callback(page.close)
        for popup in page.context.pages[1:]:
            popup.close()
        close_notebooks(page)
        page.set_viewport_size(LAPTOP)
        expect(page.locator(".jp-Notebook, .jp-Dialog")).to_have_count(0)
        assert problems == []
        unless_clean.pop_all()
    spare_tabs[browser] = page, problems


def laptop(browser):
    """A page with a touch screen, and a list of its errors and its requests to other machines."""
    page = browser.new_page(viewport=LAPTOP, has_touch=True)
    problems = []
    page.on("pageerror", lambda error: problems.extend(unexpected(error)))
    page.on("request", lambda request: problems.extend(outside(request.url)))
    return page, problems


def unexpected(error):
    """JupyterLab's debugger throws if a test ends a kernel that has not yet answered it.

    In Firefox, JupyterLab also throws for each request that a reload cuts off.
    """
    said = error.stack or error.message
    is_the_debuggers = error.message.startswith("Canceled future for debug_request")
    is_cut_off = error.message.startswith("NetworkError") and "/cardlab/" not in said
    return [] if is_the_debuggers or is_cut_off else [said]


def outside(url):
    return [] if url.startswith(("http://127.0.0.1", "data:", "blob:", "file:")) else [url]
