"""Real installations, which need the package index and minutes: `pytest tests/install`."""

import sys

import pytest

from cardlab.serve.notebooks import READY_MADE
from tests.browser.conftest import browser, page  # noqa: F401
from tests.install.environment import ROOT, Environment, run


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture
def environment(tmp_path, monkeypatch):
    monkeypatch.delenv(READY_MADE, raising=False)  # an installation must write its own notebooks
    return Environment(tmp_path)
