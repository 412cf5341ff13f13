import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

STARTING_CARDLAB = "browser", "cli", "serve"  # the folders with such tests
INSTALLING = Path(__file__).with_name("install")

os.environ["LANGUAGE"] = "en"  # the command speaks the system's language
gc.set_threshold(50_000)  # or the collector would walk through the cached course again and again


@pytest.hookimpl(tryfirst=True)
def pytest_ignore_collect(collection_path):
    """CI has the wheel tried among the other tests, since after them one core would lie idle."""
    if os.environ.get("CARDLAB_TEST_WHEEL") and collection_path.is_relative_to(INSTALLING):
        return collection_path not in (INSTALLING, INSTALLING / "test_wheel.py")
    return None


@pytest.fixture(scope="session", autouse=True)
def no_waiting_for_the_disk():
    """Only a power cut would show the difference."""
    with mock.patch("os.fsync", lambda _file: None):
        yield


@pytest.fixture(scope="session", autouse=True)
def ready_made_notebooks(request, tmp_path_factory):
    """Each `cardlab` that a test starts copies these, and so has them all when it is ready."""
    from filelock import FileLock

    from cardlab.serve.edition import read_stamp
    from cardlab.serve.notebooks import READY_MADE

    if not any(item.path.parent.name in STARTING_CARDLAB for item in request.session.items):
        yield
        return
    cache = getattr(request.config, "cache", None)
    folder = (cache.mkdir("course") if cache else tmp_path_factory.mktemp("course")) / "notebooks"
    with FileLock(folder.with_name("lock")):
        if not read_stamp(folder):
            shutil.rmtree(folder, ignore_errors=True)
            own = {**os.environ, "JUPYTER_DATA_DIR": str(tmp_path_factory.mktemp("jupyter"))}
            command = [sys.executable, "-m", "cardlab.serve.hub.notebooks", folder]
            subprocess.run(command, env=own, check=True)
    os.environ[READY_MADE] = str(folder)
    yield
    del os.environ[READY_MADE]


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
