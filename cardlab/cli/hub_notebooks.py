"""The notebooks on a hub. Drawing them takes seconds, so the hub does it once and servers copy."""

import os
import sys
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from cardlab.cli.launch import Launch
from cardlab.cli.terminal import fail
from cardlab.course.own_lessons import OwnLessons
from cardlab.language import cause_of
from cardlab.records.text import write_text


def fill(folder: Path, ready_made: Path | None = None) -> int:
    """Bring the notebooks in `folder` up to date, as `cardlab` does."""
    try:
        if ready_made:
            _copy_missing(ready_made, folder)
        proved = OwnLessons(folder).proved()
        Launch(folder, None, False).install(folder, proved)
    except OSError as error:
        return fail(f"{error.filename or folder}: {cause_of(error)}")
    for problem in proved.problems:
        fail(problem)
    return 0


def _copy_missing(source: Path, folder: Path) -> None:
    notary = NotebookNotary()
    for path in source.glob("*.ipynb"):
        if not os.path.lexists(copy := folder / path.name):
            write_text(copy, text := path.read_text("utf-8"))
            notary.sign(nbformat.v4.reads(text))  # or JupyterLab would hide its pictures


if __name__ == "__main__":
    sys.exit(fill(Path(sys.argv[1])))
