"""A real Firefox, driven by Selenium."""

import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

FIREFOX = Path(sys.prefix) / "firefox" / "bin"  # where .ci/run puts it


@contextmanager
def started_firefox(downloads):
    if not FIREFOX.is_dir():
        pytest.skip("No Firefox found. See how .ci/run installs it.")
    options = webdriver.FirefoxOptions()
    options.binary_location = str(FIREFOX / "FirefoxApp" / "firefox")
    options.add_argument("-headless")
    options.set_preference("security.fileuri.strict_origin_policy", True)  # the driver's is False
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        service = webdriver.FirefoxService(str(FIREFOX / "geckodriver"))
        with webdriver.Firefox(options, service) as driver:
            yield driver
