"""nbval runs every cell of every notebook: the English as committed, and the Indonesian anew.

A kernel takes two seconds to start. Our one-line calls stand alone, so their notebooks share one.
So do the labs, with few deals: tests/course/test_labs.py runs each alone and at full size.
"""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from cardlab.course.syllabus import read_course
from cardlab.language import speaking
from cardlab.pages.maintenance.examples import write_examples

# nbval pretty-prints every message for a log that is off, which takes longer than the cells do.
PYTEST = """
from cardlab.serve.environment import skip_slow_import
skip_slow_import()
import nbval.kernel, pytest
nbval.kernel.pformat = id
raise SystemExit(pytest.main())
"""


def code_of(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


@pytest.mark.parametrize("language", ["en", "id"])
def test_nbval_passes_every_notebook(tmp_path, monkeypatch, request, language):
    folder = Path(__file__).parents[2] / "notebooks"
    kernel = "--nbval-current-env"
    if language != "en":  # the same calls, which the English has shown to need no earlier import
        for name, value in request.getfixturevalue("kernels").items():
            monkeypatch.setenv(name, value)
            kernel = "--nbval-kernel-name=python3"
        with speaking(language):
            write_examples(folder := tmp_path / language)
    (runs := tmp_path / "runs").mkdir()
    calls = []
    for path in sorted(folder.glob("*.ipynb")):
        cells = code_of(notebook := nbformat.read(path, 4))
        if is_lab := path.name.partition(".")[0] in read_course().lab_ids:
            cells[0].source = re.sub(r"(?m)^([A-Z]+ = \d+)", r"\1 // 40 + 2", cells[0].source)
        if not is_lab and any("\n" in cell.source for cell in cells):
            nbformat.write(notebook, runs / path.name)
        else:
            calls += [{**cell, "id": f"{path.stem.partition('.')[0]}-{cell.id}"} for cell in cells]
    nbformat.write(nbformat.from_dict({**notebook, "cells": calls}), runs / "calls.ipynb")
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    command = [sys.executable, "-c", PYTEST, "-q", "--nbval", kernel, "runs"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-3000:]
    tables = sum(len(page.tables) for page in read_course().pages)
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) > tables
