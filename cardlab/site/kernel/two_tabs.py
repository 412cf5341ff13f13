"""Two tabs may change one file in the same instant. Neither change is then lost."""

from contextlib import suppress
from pathlib import Path

from cardlab.learner import progress
from cardlab.learner.merging import merged_files
from cardlab.storage.atomic import write_bytes
from cardlab.storage.folders import numbered, place_for


def reconcile(file: str, stored: memoryview) -> None:
    """Take in what the other tab has stored. Progress is merged, and other files are kept twice."""
    ours, theirs = (path := Path(file)).read_bytes(), bytes(stored)
    if path.name == progress.NAME:
        with suppress(ValueError):
            write_bytes(path, merged_files(ours, theirs))
            return
    write_bytes(path, theirs)
    write_bytes(place_for(ours, numbered(path)), ours)
