"""uvx and pipx, for a user who has run neither before."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Lab
from tests.install.environment import PYTHON, checkout
from tests.install.learner import win_a_trick


@pytest.fixture(params=["wheel", "git URL"])
def source(request, tmp_path):
    if request.param == "wheel":
        return request.getfixturevalue("wheel")
    return f"git+{checkout(tmp_path / 'source').as_uri()}"


def play(page, home, *command):
    """The lesson runs by itself, so JupyterLab has found our extension and the right kernel."""
    with Lab(home, command=command, cwd=home) as lab:
        page.goto(lab.address)
        win_a_trick(page, "start.ipynb")
        expect(page.locator(".cardlab-lesson")).to_be_visible()
        page.goto("about:blank")
    assert lab.process.returncode == 0, lab.output
    assert (lab.folder / "progress.json").is_file()


def test_uvx(environment, source, page, monkeypatch):
    monkeypatch.setenv("UV_PYTHON", PYTHON)
    play(page, environment.home, Path(sys.executable).with_name("uvx"), "--from", source, "cardlab")


def test_pipx(environment, source, page):
    environment.uv_install("pipx")
    environment.run("pipx", "install", source)
    play(page, environment.home, environment.home / ".local/bin/cardlab")
