"""A stock Firefox, which Playwright drives over WebDriver BiDi.

    with running_firefox() as browser:
        page = browser.new_page()

Playwright cannot touch its screen: a tap does nothing there, unless `taps_as_clicks` is in force.
"""

import sys
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import Locator, Page

from tests.browser.driver import shared_playwright

FIREFOX = Path(sys.prefix) / "firefox/bin/FirefoxApp/firefox"  # where .ci/run puts it
_A_MOUSE = 2 | 4  # it is precise, and it hovers
PREFERENCES = {
    "network.dns.disabled": True,  # so that it reaches loopback alone, and never calls home
    "network.proxy.type": 0,
    "security.fileuri.strict_origin_policy": True,  # as people have it: a storage for each file
    "ui.primaryPointerCapabilities": _A_MOUSE,
    "ui.allPointerCapabilities": _A_MOUSE,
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
def taps_as_clicks():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Locator, "tap", Locator.click)
        patch.setattr(Page, "touchscreen", property(_mouse_of))
        yield


def _mouse_of(page):
    return SimpleNamespace(tap=page.mouse.click)
