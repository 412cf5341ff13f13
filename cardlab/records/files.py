"""This reads and writes files of records."""

import os
from collections.abc import Iterable
from pathlib import Path

from cardlab.records.grammar.translation import translated
from cardlab.records.reading import Reading, read_all
from cardlab.records.record import Record
from cardlab.records.sections import MEGABYTES, split_rounds
from cardlab.records.writing import dumps
from cardlab.storage.atomic import write_text
from cardlab.storage.errors import TextError
from cardlab.storage.text import check_size, read_text, split_lines

SUFFIX = ".cards"


def load(path: str | os.PathLike[str]) -> list[Record]:
    """Return a record for each round in a file. Errors in it are `ValueError`s with `.line`.

    >>> import tempfile
    >>> from cardlab import casino
    >>> state = casino.position(["9H", "KS"], table="9C 2D")
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     dump(Record(state, ["9H takes 9C"]), f"{folder}/nine.cards")
    ...     load(f"{folder}/nine.cards")[0].end.table
    (<2♦>,)
    """
    return read_file(Path(path)).whole()


def dump(
    records: Iterable[Record] | Record, path: str | os.PathLike[str], *, language: str = "en"
) -> None:
    """Write the file whole or not at all. Text that `load` would refuse is not written.

    With `language="id"`, the keys and the verbs are Indonesian.

    >>> import tempfile
    >>> from cardlab import casino
    >>> state = casino.position(["9H", "KS"], table="9C 2D")
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     dump(Record(state, ["9H takes 9C"]), f"{folder}/nine.cards")
    ...     os.listdir(folder)
    ['nine.cards']
    """
    write_text(Path(path), checked_text(records, language))


def checked_text(records: Iterable[Record] | Record, language: str = "en") -> str:
    """Return the text for a file, or raise `ValueError` if `load` would refuse it."""
    text = translated(dumps(records), language)
    check_size(len(text.encode()), MEGABYTES)
    split_rounds(split_lines(text, MEGABYTES))
    return text


def read_file(path: Path) -> Reading:
    try:
        return read_all(read_text(path, MEGABYTES), path)
    except TextError as error:
        return Reading(errors=[error.place(path)])
