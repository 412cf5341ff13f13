"""A start skips what is done already, and does the rest beside the server."""

import json
import os
import shutil
import sys
from pathlib import Path
from uuid import uuid4

import nbformat
import psutil
import pytest
from nbformat.sign import NotebookNotary

from cardlab.course.syllabus import read_course
from cardlab.pages.notebooks import folder as notebook_folder
from cardlab.pages.notebooks.digests import digest
from cardlab.serve import edition, kernel, notebooks
from cardlab.serve.lab import backlog
from tests.browser.driver import Lab, comes_true

SAMPLES = Path(__file__).parents[1] / "samples"
NAMES = "start.ipynb", "glossary.ipynb", "start.id.ipynb"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty course folder, for a course of three notebooks."""
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.delenv(notebooks.READY_MADE)
    monkeypatch.setattr(notebooks, "_names", lambda: [*NAMES])
    few = property(lambda course: [course.first_page, course.page("glossary")])
    monkeypatch.setattr(type(read_course()), "pages", few)
    return tmp_path / "course"


def due_in(folder, ready_made=None):
    return notebooks.survey(folder, ready_made)[1]


def rewrite(path, as_ours):
    notebook = json.loads(path.read_bytes())
    notebook["cells"][0]["source"] = "Another text"
    if as_ours:
        notebook["metadata"]["cardlab"]["digest"] = digest(notebook["cells"])
    path.write_text(json.dumps(notebook))


def test_only_a_notebook_that_has_gone_or_is_an_older_one_is_due(folder, capsys):
    notebooks.refresh(folder, folder)
    assert due_in(folder) == []
    (folder / "start.ipynb").unlink()
    rewrite(folder / "glossary.ipynb", as_ours=True)
    rewrite(folder / "start.id.ipynb", as_ours=False)
    for _start in range(2):
        notebooks.refresh(folder, folder)
        (line,) = capsys.readouterr().out.splitlines()
        assert "Kept your own start.id.ipynb" in line
    assert ["Another text" in (folder / name).read_text("utf-8") for name in NAMES] == [0, 0, 1]
    (folder / "start.id.ipynb").unlink()
    assert due_in(folder) == ["start.id.ipynb"]


@pytest.mark.parametrize("change", ["edited", "added", "deleted", "stamp cut", "stamp garbled"])
def test_all_are_looked_at_after_any_change_to_cardlab(folder, tmp_path, monkeypatch, change):
    (lessons := tmp_path / "source/lessons").mkdir(parents=True)
    (lesson := lessons / "a.md").write_text("one")
    os.utime(lesson, (0, 0))
    monkeypatch.setattr(edition, "_SOURCES", [lessons.parent])
    monkeypatch.setattr(edition, "_edition", edition._edition.__wrapped__)
    notebooks.refresh(folder, folder)
    assert due_in(folder) == []
    stamp = folder / edition.STAMP
    {
        "edited": lambda: lesson.write_text("two"),
        "added": (lessons / "b.md").touch,
        "deleted": lesson.unlink,
        "stamp cut": lambda: stamp.write_text(stamp.read_text().rsplit("\n", 2)[0] + "\n"),
        "stamp garbled": lambda: stamp.write_bytes(b"\xff:"),
    }[change]()
    assert due_in(folder) == [*NAMES]


def test_an_own_lesson_is_followed_whatever_the_stamp_says(folder):
    notebooks.refresh(folder, folder)
    (folder / "lessons").mkdir()
    lesson = Path(shutil.copy(SAMPLES / "lesson-1.md", folder / "lessons"))
    notebooks.refresh(folder, folder)
    lesson.write_text(lesson.read_text("utf-8") + "\nA last word.\n", "utf-8")
    notebooks.refresh(folder, folder)
    assert ["A last word." in each.read_text("utf-8") for each in folder.glob("lesson-*")] == [1, 1]


def test_ready_made_notebooks_are_copied_signed_and_never_over_an_edit(
    folder, tmp_path, monkeypatch
):
    notebooks.refresh(originals := tmp_path / "originals", originals)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "a learner's"))
    monkeypatch.setattr(notebook_folder, "install", None)  # nothing may be drawn
    notebooks.refresh(folder, folder, originals)
    rewrite(folder / "start.ipynb", as_ours=True)
    rewrite(folder / "glossary.ipynb", as_ours=False)
    notebooks.refresh(folder, folder, originals)
    assert ["Another text" in (folder / name).read_text("utf-8") for name in NAMES] == [0, 1, 0]
    assert NotebookNotary().check_signature(nbformat.read(folder / "start.id.ipynb", 4))


def test_the_rest_is_written_even_if_the_second_process_fails(folder, monkeypatch):
    monkeypatch.setenv("PYTHONHOME", os.devnull)  # with which no Python starts
    with backlog.refreshing(folder, folder, "start.id.ipynb"):
        assert (folder / "start.id.ipynb").exists()
        assert comes_true((folder / edition.STAMP).exists, seconds=60)
    assert due_in(folder) == []


def test_a_full_disk_is_told_of_and_leaves_nobody_waiting(folder, monkeypatch, capsys):
    def write(_notebook, _path):
        raise OSError(28, "No space left on device")

    monkeypatch.setenv("PYTHONHOME", os.devnull)
    monkeypatch.setattr(notebook_folder, "write_notebook", write)
    with backlog.refreshing(folder, folder, "lesson-own.ipynb") as rest:
        assert comes_true(lambda: not rest.hurry("start.id.ipynb"), seconds=60)
    assert "No space left on device" in capsys.readouterr().out
    assert due_in(folder) == [*NAMES]


def test_no_link_of_a_first_start_leads_to_a_missing_notebook(tmp_path, monkeypatch):
    monkeypatch.delenv(notebooks.READY_MADE)
    last = f"{read_course().page_ids[-1]}.id.ipynb"
    with Lab(tmp_path) as lab:
        assert lab.ask(f"api/contents/{last}")["content"]["cells"]
        children = psutil.Process(lab.process.pid).children()
    assert not any(child.is_running() for child in children)
    lab.check_that_it_was_quiet()


def test_a_kernel_starts_as_its_page_is_read_and_goes_to_that_page_alone(kernels, tmp_path):
    def kernel_for(name, folder=""):
        session = {"path": f"{folder}{uuid4()}", "name": name, "type": "notebook", "kernel": {}}
        session = lab.ask("api/sessions", "POST", session)
        lab.ask(f"api/sessions/{session['id']}", "PATCH", {"path": folder + name})
        used.add(session["kernel"]["id"])
        return session["kernel"]["id"]

    def waiting():
        return {each["id"] for each in lab.ask("api/kernels")} - used

    with Lab(tmp_path, kernels=kernels) as lab:
        used = set()
        lab.write("mine.ipynb", "1 + 1")
        (lab.folder / "old").mkdir()
        shutil.copy(lab.folder / "start.ipynb", lab.folder / "old")
        for path in ("mine.ipynb", "old/start.ipynb", "", "start.ipynb"):
            lab.ask(f"api/contents/{path}")
        (early,) = comes_true(waiting, seconds=60)
        assert early not in (kernel_for("map.ipynb"), kernel_for("start.ipynb", "old/"))
        assert kernel_for("start.ipynb") == early
        for name in ("start.ipynb", "glossary.ipynb"):  # the first of them as on a reload
            lab.ask(f"api/contents/{name}")
        (early,) = comes_true(waiting, seconds=60)
        lab.ask(f"api/kernels/{early}", "DELETE")
        assert kernel_for("glossary.ipynb") != early
        assert not waiting()
    lab.check_that_it_was_quiet()


def test_a_kernel_whose_page_never_comes_is_ended(kernels, tmp_path):
    script = tmp_path / ".jupyter/jupyter_server_config.py"
    script.parent.mkdir()
    script.write_text("from cardlab.serve.lab import head_start; head_start.WAITING_SECONDS = 2")
    with Lab(tmp_path, kernels=kernels) as lab:
        lab.ask("api/contents/start.ipynb")
        assert comes_true(lambda: lab.ask("api/kernels"), seconds=60)
        assert comes_true(lambda: not lab.ask("api/kernels"), seconds=60)


def test_a_notebooks_name_never_becomes_code_and_other_kernels_start_as_usual():
    assert "print" not in kernel.for_page("');print('a.ipynb")[0]
    usual = [sys.executable, "-m", "ipykernel_launcher", "-f", "file"]
    assert kernel.quickened(usual) == usual
    ours = [*usual, *kernel.for_page("start.ipynb")]
    assert kernel.quickened(ours)[1:4] == ["-P", "-m", "cardlab.serve.kernel"]
    assert kernel.quickened(["another-python", *ours[1:]])[1:] == ours[1:]
