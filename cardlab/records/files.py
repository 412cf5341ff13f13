"""Records in files."""

import os
from collections.abc import Iterable
from pathlib import Path

from cardlab.records.reading import Reading, read_all
from cardlab.records.record import Record
from cardlab.records.sections import MEGABYTES, split_rounds
from cardlab.records.writing import dumps
from cardlab.storage.atomic import write_text
from cardlab.storage.errors import TextError
from cardlab.storage.text import check_size, read_text, split_lines

SUFFIX = ".cards"


def load(path: str | os.PathLike[str]) -> list[Record]:
    """A record for each round in a file. Errors in it are `ValueError`s with `.line`."""
    return read_file(Path(path)).whole()


def dump(records: Iterable[Record] | Record, path: str | os.PathLike[str]) -> None:
    """Write the file whole or not at all. Text that `load` would refuse is not written."""
    write_text(Path(path), checked_text(records))


def checked_text(records: Iterable[Record] | Record) -> str:
    """Return the text for a file, or raise `ValueError` if `load` would refuse it."""
    text = dumps(records)
    check_size(len(text.encode()), MEGABYTES)
    split_rounds(split_lines(text, MEGABYTES))
    return text


def read_file(path: Path) -> Reading:
    try:
        return read_all(read_text(path, MEGABYTES), path)
    except TextError as error:
        return Reading(errors=[error.place(path)])
