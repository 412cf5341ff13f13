"""How the browser is sent to the course, also where it is installed as a Snap."""

import html
import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from cardlab.serve import redirect
from tests.browser.driver import comes_true
from tests.processes import python

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Snaps are for Linux.")
START = """from cardlab.cli import main
main(["--port", "0", "--dir", ".hidden", *{options}])"""


@pytest.fixture
def home(tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir(0o755)
    monkeypatch.setenv("HOME", str(home))
    return home


@pytest.mark.parametrize("options", [[], ["--app"]])
def test_the_browser_gets_a_private_file_in_plain_sight_and_no_token(home, tmp_path, options):
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$@" > "{tmp_path}/asked"\n')
    browser.chmod(0o755)
    (asked := tmp_path / "asked").touch()
    own = {name: value for name, value in os.environ.items() if not name.startswith(("JUP", "XDG"))}
    own["BROWSER"] = str(browser)
    with python(START.format(options=options), cwd=home, env=own, umask=0) as server:
        try:
            address = next(line.strip() for line in server.stdout if "http://" in line)
            token = address.partition("token=")[2]
            given = comes_true(asked.read_text, seconds=60).strip()
            file = Path(url2pathname(urlsplit(given).path))
            # A Snap may read what is in the home folder, unless that starts with a dot.
            assert file.parent == home and not file.name.startswith(".")
            assert token not in given and file.stat().st_mode & 0o777 == 0o600
            target = re.search(r'url=([^"]+)"', file.read_text())[1]
            assert html.unescape(target) == address
        finally:
            server.terminate()
    assert not file.exists()


def test_the_file_goes_after_a_while_and_so_does_that_of_a_killed_server(home, monkeypatch):
    script = "from cardlab.serve.redirect import *\nwith redirect_file(): os._exit(0)"
    subprocess.run([sys.executable, "-c", script], check=True)
    (left_over,) = home.iterdir()
    with redirect.redirect_file() as running:
        monkeypatch.setattr(redirect, "_SECONDS", 0)
        with redirect.redirect_file() as brief:
            assert comes_true(lambda: not brief.exists(), seconds=60)
        assert running.exists() and not left_over.exists()


def test_without_a_home_the_file_is_a_temporary_one(home):
    home.rmdir()
    with redirect.redirect_file() as file:
        assert file.stat().st_mode & 0o777 == 0o600
