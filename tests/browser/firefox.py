"""A stock Firefox, which Playwright drives over WebDriver BiDi.

    with running_firefox() as browser:
        page = browser.new_page()

There it cannot double-click or emulate media, and a tap does nothing outside `like_chromium`.
"""

import sys
from contextlib import closing, contextmanager
from functools import partialmethod
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import Locator, Page

from tests.browser.driver import shared_playwright

FIREFOX = Path(sys.prefix) / "firefox/bin/FirefoxApp/firefox"  # where .ci/run puts it
BEYOND_ITS_DRIVER = {  # by a part of the test's name
    "double_(click|tap)": "Playwright cannot double-click in Firefox.",
    "and_prints_that|is_not_printed": "Playwright cannot switch Firefox to the styles for print.",
    "and_adds_files": "Playwright gets no second dialog from one file input in Firefox.",
}
_A_MOUSE = 2 | 4  # it is precise, and it hovers
_CENTIMETRES = {"A4": (21, 29.7), "Letter": (21.59, 27.94)}
PREFERENCES = {
    "network.dns.disabled": True,  # so that it reaches loopback alone, and never calls home
    "network.proxy.type": 0,
    "security.fileuri.strict_origin_policy": True,  # as people have it: a storage for each file
    "ui.primaryPointerCapabilities": _A_MOUSE,
    "ui.allPointerCapabilities": _A_MOUSE,
    "ui.useOverlayScrollbars": 1,  # they take no room, as in the tests' Chromium and on a phone
    "browser.chrome.site_icons": False,  # a page that allows no icon would count as an error
    "font.name.sans-serif.x-western": "Liberation Sans",  # Chromium's, and as wide as Arial
    "dom.ipc.processPrelaunch.enabled": False,
}


@contextmanager
def running_firefox():
    if not FIREFOX.is_file():
        pytest.skip("No Firefox found. See how .ci/run installs it.")
    options = {"executable_path": FIREFOX, "firefox_user_prefs": PREFERENCES}
    with shared_playwright() as playwright:
        browser = playwright.firefox.launch(channel="moz-firefox", **options)
        with closing(browser):
            yield browser


@contextmanager
def like_chromium():
    """Let a test that was written for Chromium tap, which becomes a click, and print."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Locator, "tap", Locator.click)
        patch.setattr(Page, "touchscreen", property(_mouse_of))
        patch.setattr(Page, "pdf", partialmethod(_pdf, Page.pdf))
        yield


def _pdf(page, usual, format="Letter", **options):
    """Playwright sends inches where Firefox expects centimetres."""
    width, height = _CENTIMETRES[format]
    return usual(page, width=f"{width}in", height=f"{height}in", **options)


def _mouse_of(page):
    return SimpleNamespace(tap=page.mouse.click)
