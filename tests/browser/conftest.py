import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import LAPTOP, Lab, find_chromium, launch_chromium


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        pytest.skip("No Chromium found. Install it, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """One for all tests, since it takes seconds to start."""
    with Lab(tmp_path_factory.mktemp("home")) as lab:
        shutil.copytree(lab.folder, lab.folder.with_name("fresh"))
        yield lab
    assert lab.process.returncode == 0
    assert lab.output.endswith("to stop.\n"), "the terminal stays quiet"


@pytest.fixture
def lab(server):
    """As on a first visit: no kernel, no open tab, and only the course in the folder."""
    for session in server.ask("api/sessions"):
        server.ask(f"api/sessions/{session['id']}", "DELETE")
    for workspace in server.ask("lab/api/workspaces")["workspaces"]["ids"]:
        server.ask(f"lab/api/workspaces/{workspace}", "DELETE")
    for path in server.folder.iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    shutil.copytree(server.folder.with_name("fresh"), server.folder, dirs_exist_ok=True)
    return server


@pytest.fixture
def page(browser):
    """A laptop with a touch screen, which asks nothing of any other machine."""
    page = browser.new_page(viewport=LAPTOP, has_touch=True)
    problems = []
    page.on("pageerror", lambda error: problems.append(error.message))
    page.on("request", lambda request: problems.extend(outside(request.url)))
    yield page
    page.close()
    assert problems == []


def outside(url):
    return [] if url.startswith(("http://127.0.0.1", "data:", "blob:", "file:")) else [url]
