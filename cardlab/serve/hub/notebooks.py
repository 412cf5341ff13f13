"""Drawing the notebooks takes seconds, so a hub does it once and each server copies them."""

import hashlib
import os
import sys
from pathlib import Path

import nbformat

from cardlab.language import cause_of
from cardlab.learner.own_lessons import OwnLessons
from cardlab.pages.notebooks.signing import open_notary
from cardlab.serve.notebooks import refresh
from cardlab.serve.terminal import fail
from cardlab.storage.atomic import write_text

_EDITION = ".edition"  # of the hub's notebooks with which this folder was last compared


def fill(folder: Path, ready_made: Path | None = None) -> int:
    """Bring the notebooks in `folder` up to date, as `cardlab` does."""
    try:
        if ready_made:
            _update(folder, sorted(ready_made.glob("*.ipynb")))
        else:
            refresh(folder, folder)
    except OSError as error:
        return fail(f"{error.filename or folder}: {cause_of(error)}")
    return 0


def _update(folder: Path, originals: list[Path]) -> None:
    """Copy what is missing, and spend a second on reading the course only if it has changed."""
    missing = [path for path in originals if not os.path.lexists(folder / path.name)]
    notary = open_notary()
    for path in missing:
        write_text(folder / path.name, text := path.read_text("utf-8"))
        notary.sign(nbformat.v4.reads(text))  # or JupyterLab would hide its pictures
    times = [(path.name, path.stat().st_mtime_ns) for path in originals]
    edition, seen = hashlib.sha256(repr(times).encode()).hexdigest(), folder / _EDITION
    is_current = missing == originals or (seen.is_file() and seen.read_bytes() == edition.encode())
    if not (originals and is_current) or OwnLessons(folder).folder.exists():
        refresh(folder, folder)
    write_text(seen, edition)


if __name__ == "__main__":
    sys.exit(fill(Path(sys.argv[1])))
