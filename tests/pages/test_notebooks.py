import json
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from cardlab.course.syllabus import read_course
from cardlab.language import languages, speaking
from cardlab.pages.maintenance.examples import example_notebooks
from cardlab.pages.notebooks.folder import install, notebook_text

ROOT = Path(__file__).parents[2]
COURSE = read_course()
NEWER = replace(COURSE, first_page=replace(COURSE.first_page, title="A newer title"))


@pytest.fixture(autouse=True)
def own_signatures(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))


@pytest.fixture
def start(tmp_path, monkeypatch):
    """The first page alone, as the others take seconds to write."""
    monkeypatch.setattr(type(COURSE), "pages", property(lambda course: [course.first_page]))
    assert install(COURSE, tmp_path / "course") == []
    return tmp_path / "course" / "start.ipynb"


def test_the_committed_notebooks_are_fresh():
    committed = {
        path.name: path.read_text("utf-8") for path in (ROOT / "notebooks").glob("*.ipynb")
    }
    fresh = {name: notebook_text(notebook) for name, notebook in example_notebooks().items()}
    stale = [name for name in committed | fresh if committed.get(name) != fresh.get(name)]
    assert not stale, "Run: python -m cardlab.pages"


@pytest.mark.parametrize(("language", "suffix"), [("en", ".ipynb"), ("id", ".id.ipynb")])
def test_each_exercise_is_one_line_with_a_picture_and_every_link_leads_somewhere(
    tmp_path, language, suffix
):
    with speaking(language):
        course = read_course()
    install(course, tmp_path)
    for lesson in course.pages:
        notebook = nbformat.read(tmp_path / f"{lesson.id}{suffix}", 4)
        nbformat.validate(notebook)
        assert NotebookNotary().check_signature(notebook)
        cells = [cell for cell in notebook.cells if "widgets.exercise" in cell.source]
        tables = lesson.tables
        if lesson is course.first_page:  # its exercises take turns on one table
            assert tables[0].prompt in notebook.cells[1].outputs[0].data["text/plain"]
            tables = []
        for cell, exercise in zip(cells, tables, strict=True):
            assert "\n" not in cell.source and exercise.id in cell.source
            assert cell.outputs[0].data["image/svg+xml"].startswith("<svg")
            assert getattr(exercise, "prompt", "") in cell.outputs[0].data["text/plain"]
        links = re.findall(r"\]\((.+?)\)", "".join(cell.source for cell in notebook.cells))
        assert links and all((tmp_path / link).exists() for link in links)
        if lesson.id in course.path_ids[:-1]:
            (end,) = [cell for cell in notebook.cells if "widgets.progress" in cell.source]
            assert f"({course.after(lesson.id).id}{suffix})" in end.outputs[0].data["text/markdown"]
            assert {f"{game}{suffix}" for game in lesson.games} <= {*links}


def test_a_notebook_that_was_only_run_is_renewed(start):
    notebook = nbformat.read(start, 4)
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], 7
    notebook.cells.append(nbformat.v4.new_code_cell(""))
    nbformat.write(notebook, start)
    assert install(NEWER, start.parent) == []
    assert "A newer title" in start.read_text("utf-8")


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace("I am a teacher", "My own words"),
        lambda text: text.replace('"format": 1', '"format": 2'),
        lambda text: text[:500],
        lambda text: "",
        lambda text: "[1, 2]",
        lambda text: '{"cells": [null]}',
    ],
)
def test_a_changed_or_damaged_file_is_never_replaced(start, edit):
    own = edit(start.read_text("utf-8"))
    start.write_text(own, "utf-8")
    assert install(NEWER, start.parent) == [start]
    assert start.read_text("utf-8") == own


def test_a_notebook_of_format_1_is_known_as_ours_and_its_exercises_still_exist(start):
    text = (ROOT / "tests/samples/notebook-1.json").read_text("utf-8")
    start.write_text(text, "utf-8")
    assert install(NEWER, start.parent) == []
    assert "widgets.start()" in start.read_text("utf-8")
    sources = "".join("".join(cell["source"]) for cell in json.loads(text)["cells"])
    ids = re.findall(r'exercise\("(.+?)"\)', sources)
    assert [COURSE.exercise(each).id for each in ids] == ids != []


def test_the_notebooks_are_light_and_each_picture_stands_alone(tmp_path):
    examples = [notebook_text(each) for each in example_notebooks().values()]
    assert sum(len(each.encode()) for each in examples) <= 5_000_000
    for language in languages():
        with speaking(language):
            install(read_course(), tmp_path / "course")
    files = [*(tmp_path / "course").iterdir()]
    assert sum(path.stat().st_size for path in files) <= 10_000_000
    cells = (cell for path in files for cell in json.loads(path.read_bytes())["cells"])
    outputs = (output["data"] for cell in cells for output in cell.get("outputs", []))
    pictures = ["".join(data["image/svg+xml"]) for data in outputs if "image/svg+xml" in data]
    assert len(pictures) > 500
    for picture in pictures:
        elements = [*ElementTree.fromstring(picture).iter()]
        ids = {f"#{each.get('id')}" for each in elements}
        assert {each.get("href") for each in elements} <= {None, *ids}
        assert all(float(each.get(axis, 0)) < 2000 for each in elements for axis in "xy")
