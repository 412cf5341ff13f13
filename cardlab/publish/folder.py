"""Putting the notebooks in a learner's folder, never over their own work."""

import json
import os
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from cardlab.course.syllabus import Course
from cardlab.publish.notebook import FORMAT, Json, digest, file_name, make_notebook
from cardlab.records.text import write_text


def install(course: Course, folder: Path) -> list[Path]:
    """Write each notebook that is missing, or outdated and untouched. Returns those left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    kept = []
    for lesson in course.pages:
        path, notebook = folder / file_name(lesson), make_notebook(lesson, course)
        found = _untouched_digest(path)
        if found is None and os.path.lexists(path):
            kept.append(path)
        elif found != notebook["metadata"]["cardlab"]["digest"]:
            write_notebook(notebook, path)
            # JupyterLab shows the pictures of a signed notebook only.
            NotebookNotary().sign(nbformat.read(path, 4))
    return kept


def notebook_text(notebook: Json) -> str:
    text: str = nbformat.writes(nbformat.from_dict(notebook))
    return text + "\n"


def write_notebook(notebook: Json, path: Path) -> None:
    write_text(path, notebook_text(notebook))


def _untouched_digest(path: Path) -> str | None:
    """The digest of a notebook whose cells are as we wrote them."""
    try:
        notebook = json.loads(path.read_bytes())
        found = digest(notebook["cells"])
        stamp = notebook["metadata"]["cardlab"]
    except (OSError, ValueError, KeyError, TypeError):
        return None
    return found if stamp == {"format": FORMAT, "digest": found} else None
