"""Text files are read here, as people save them."""

import logging
import re
from pathlib import Path

from cardlab.language import N_, _, say
from cardlab.storage.errors import TextError
from cardlab.storage.typed import INVISIBLE

MEGABYTE = 1_000_000
_LINE_END = re.compile("\r\n?|[\v\x85\u2028\u2029]")  # word processors type the last ones
_ENCODINGS = ["utf-8", "windows-1252"]  # of a file with no byte order mark

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # it warns of every empty file


def split_lines(text: str, megabytes: int = 1) -> list[str]:
    check_size(len(text), megabytes)
    return _LINE_END.sub("\n", INVISIBLE.sub("", text)).replace("\xa0", " ").split("\n")


def read_text(path: Path, megabytes: int = 1) -> str:
    """Return the text of a file. Raises `OSError`, or what `as_text` does."""
    with path.open("rb") as file:
        return as_text(file.read(megabytes * MEGABYTE + 1), megabytes)


def as_text(data: bytes, megabytes: int = 1) -> str:
    """Decode UTF-8, Windows-1252 or what a byte order mark names, or else raise `TextError`."""
    from bs4 import UnicodeDammit  # only now, as it is slow to import

    check_size(len(data), megabytes)
    decoded = UnicodeDammit(data, user_encodings=_ENCODINGS)
    text, marked = decoded.unicode_markup or "", decoded.detector.sniffed_encoding
    # Where these fail, the library guesses, and a wrong guess would change names unnoticed.
    is_guess = decoded.original_encoding not in ([marked] if marked else _ENCODINGS)
    is_garbled = bool(text) and decoded.contains_replacement_characters
    # Zeros are binary data or UTF-16 without its mark, and “ÿþ” is that mark without a text.
    if is_guess or is_garbled or "\0" in text or text.startswith(("ÿþ", "þÿ")):
        raise TextError(_("This is not a text file. Save it as UTF-8."), 1)
    return text


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        problem = N_("The text is larger than the limit of {megabytes} MB.")
        raise TextError(say(problem, megabytes=megabytes), 1)
