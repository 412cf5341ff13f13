import gc
import os
from unittest import mock

import pytest

os.environ["LANGUAGE"] = "en"  # the command speaks the system's language
gc.set_threshold(50_000)  # or the collector would walk through the cached course again and again


@pytest.fixture(scope="session", autouse=True)
def no_waiting_for_the_disk():
    """Only a power cut would show the difference."""
    with mock.patch("os.fsync", lambda _file: None):
        yield


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Progress and house rules go here, never to the checkout or a learner's folder."""
    monkeypatch.setenv("CARDLAB_DIR", str(tmp_path))


@pytest.fixture
def tiny():
    """Register the third game for one test, as anyone outside cardlab could."""
    from cardlab.game import GAMES
    from tests.tiny.game import GAME

    GAMES.register(GAME)
    yield GAME
    GAMES.unregister(GAME.name)


@pytest.fixture(scope="session")
def kernels():
    """The environment variables under which Jupyter's kernels start at once."""
    from tests.forking import forked_kernels  # it imports ipykernel, which most tests do without

    with forked_kernels() as variables:
        yield variables


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report
