"""A server copies the hub's notebooks, and reads the course only when it must."""

import os

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from cardlab.serve.hub import notebooks as hub_notebooks


@pytest.fixture
def originals(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    (originals := tmp_path / "notebooks").mkdir()
    for name in "ab":
        cells = [nbformat.v4.new_code_cell(f"{name}\n{name}")]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), originals / f"{name}.ipynb")
    return originals


@pytest.fixture
def log_in(originals, tmp_path, monkeypatch):
    """Tells whether the course was read."""

    def log_in():
        installs = []
        monkeypatch.setattr(hub_notebooks, "refresh", lambda *folders: installs.append(folders))
        assert hub_notebooks.fill(tmp_path, originals) == 0
        return bool(installs)

    return log_in


def test_copies_are_signed_and_edits_are_kept(log_in, tmp_path):
    assert not log_in()
    (tmp_path / "a.ipynb").write_text("mine")
    (tmp_path / "b.ipynb").unlink()
    assert not log_in()
    assert (tmp_path / "a.ipynb").read_text() == "mine"
    assert NotebookNotary().check_signature(nbformat.read(tmp_path / "b.ipynb", 4))


def test_the_course_is_read_once_after_an_upgrade(log_in, originals):
    log_in()
    os.utime(originals / "a.ipynb", (0, 0))
    assert [log_in(), log_in()] == [True, False]


def test_own_lessons_get_their_notebooks(log_in, tmp_path):
    log_in()
    (tmp_path / "lessons").mkdir()
    assert log_in()
