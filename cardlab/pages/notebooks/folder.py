"""This puts the notebooks in a learner's folder, never over their own work."""

import os
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import nbformat

from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import Course
from cardlab.language import using
from cardlab.pages.notebooks.digests import untouched_digest
from cardlab.pages.notebooks.links import file_name
from cardlab.pages.notebooks.notebook import Json, digest_of, make_notebook
from cardlab.pages.notebooks.signing import open_notary
from cardlab.storage.atomic import write_text


def install(course: Course, folder: Path, lessons: Iterable[Lesson] | None = None) -> list[Path]:
    """Write each notebook that is missing, or outdated and untouched. Return those left alone.

    They are those of the course's own pages, unless `lessons` names others.
    """
    folder.mkdir(parents=True, exist_ok=True)
    kept, notary = [], open_notary()
    with using(course.catalog), closing(notary.store):
        for lesson in course.pages if lessons is None else lessons:
            path = folder / file_name(lesson.id)
            found = untouched_digest(path)
            if found is None and os.path.lexists(path):
                kept.append(path)
            elif found != digest_of(lesson, course):
                notebook = make_notebook(lesson, course)
                # JupyterLab shows the pictures of a signed notebook only.
                notary.sign(nbformat.from_dict(notebook))
                write_notebook(notebook, path)
    return kept


def notebook_text(notebook: Json) -> str:
    text: str = nbformat.writes(nbformat.from_dict(notebook))
    return text + "\n"


def write_notebook(notebook: Json, path: Path) -> None:
    write_text(path, notebook_text(notebook))
