"""Text files are read here, as people save them."""

import logging
import re
from pathlib import Path

from cardlab.language import N_, _, say
from cardlab.storage.errors import TextError
from cardlab.storage.typed import INVISIBLE

MEGABYTE = 1_000_000
_LINE_END = re.compile("\r\n?|[\v\x85\u2028\u2029]")  # word processors type the last ones

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # it warns of every empty file


def split_lines(text: str, megabytes: int = 1) -> list[str]:
    """Return the lines of a text, whatever ends them, without what cannot be seen.

    >>> split_lines("Game: casino\\r\\nHand 1: 3S")
    ['Game: casino', 'Hand 1: 3S']
    """
    check_size(len(text), megabytes)
    return _LINE_END.sub("\n", INVISIBLE.sub("", text)).replace("\xa0", " ").split("\n")


def read_text(path: Path, megabytes: int = 1) -> str:
    """Return the text of a file. Raises `OSError`, or what `as_text` does."""
    with path.open("rb") as file:
        return as_text(file.read(megabytes * MEGABYTE + 1), megabytes)


def as_text(data: bytes, megabytes: int = 1) -> str:
    """Return the text in a file's bytes. Raises `TextError` if they are too many, or no text.

    >>> as_text("Zoë".encode("utf-16")), as_text("Zoë".encode("windows-1252"))
    ('Zoë', 'Zoë')
    """
    from bs4 import UnicodeDammit  # only now, as it is slow to import

    check_size(len(data), megabytes)
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise TextError(_("This is not a text file. Save it as UTF-8."), 1)
    return text


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        problem = N_("The text is larger than the limit of {megabytes} MB.")
        raise TextError(say(problem, megabytes=megabytes), 1)
