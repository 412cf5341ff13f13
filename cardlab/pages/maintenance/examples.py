"""This writes the notebooks in the repository, where the optional Python shows its output."""

import ast
import io
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from cardlab.course.syllabus import read_course
from cardlab.language import speaking
from cardlab.pages.notebooks.folder import write_notebook
from cardlab.pages.notebooks.links import file_name
from cardlab.pages.notebooks.notebook import Json, make_notebook, result


def example_notebooks() -> dict[str, Json]:
    """Return the notebooks by file name. Labs stay unrun, as plots differ between versions."""
    course = read_course()
    return {
        file_name(page.id): make_notebook(page, course, None if page.id in course.lab_ids else _run)
        for page in course.pages
    }


def write_examples(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, notebook in example_notebooks().items():
        write_notebook(notebook, folder / name)


def _run(python: str) -> list[Json]:
    """Return the outputs of a cell that ends with a state. nbval checks them against a kernel."""
    *statements, last = map(ast.unparse, ast.parse(python).body)
    names: dict[str, Any] = {}
    with speaking("en"), redirect_stdout(io.StringIO()) as printed:  # as a kernel does
        exec("\n".join(statements), names)
        state = eval(last, names)
        picture = result({"image/svg+xml": state._repr_svg_(), "text/plain": repr(state)})
    stream = {"output_type": "stream", "name": "stdout", "text": printed.getvalue()}
    return [stream, picture] if stream["text"] else [picture]
