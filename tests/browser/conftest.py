import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import LAPTOP, Lab, find_chromium, launch_chromium


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        pytest.skip("No Chromium found. Install it, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def lab(browser, tmp_path):
    with Lab(tmp_path) as lab:
        yield lab
    assert lab.process.returncode == 0
    assert lab.output.endswith("to stop.\n"), "the terminal stays quiet"


@pytest.fixture
def page(browser, lab):
    """A laptop with a touch screen, which asks nothing of any other machine."""
    page = browser.new_page(viewport=LAPTOP, has_touch=True)
    problems = []
    page.on("pageerror", lambda error: problems.append(error.message))
    page.on("request", lambda request: problems.extend(outside(request.url)))
    yield page
    page.close()
    assert problems == []


def outside(url):
    return [] if url.startswith(("http://127.0.0.1", "data:", "blob:")) else [url]
