"""Only the English notebooks are committed, so nbval gets the Indonesian ones here."""

import re
import subprocess
import sys

from cardlab.course.syllabus import read_course
from cardlab.language import speaking
from cardlab.publish.examples import write_examples


def test_nbval_passes_every_indonesian_notebook(tmp_path, monkeypatch):
    with speaking("id"):
        write_examples(tmp_path / "id")
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    command = [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env", "id"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-3000:]
    tables = sum(len(page.tables) for page in read_course().pages)
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) > tables
