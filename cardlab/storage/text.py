"""Text files, read as people save them and written whole or not at all."""

import codecs
import re
from pathlib import Path

from cardlab.language import N_, _, say
from cardlab.storage.errors import TextError
from cardlab.storage.typed import INVISIBLE

MEGABYTE = 1_000_000
_LINE_END = re.compile("\r\n?|[\v\x85\u2028\u2029]")  # word processors type the last ones


def split_lines(text: str, megabytes: int = 1) -> list[str]:
    check_size(len(text), megabytes)
    return _LINE_END.sub("\n", INVISIBLE.sub("", text)).replace("\xa0", " ").split("\n")


def read_text(path: Path, megabytes: int = 1) -> str:
    """The text of a file in UTF-8, in UTF-16 or in Windows-1252."""
    with path.open("rb") as file:
        return as_text(file.read(megabytes * MEGABYTE + 1), megabytes)


def as_text(data: bytes, megabytes: int = 1) -> str:
    check_size(len(data), megabytes)
    for encoding in _encodings(data):
        try:
            if "\0" not in (text := data.decode(encoding)):
                return text
        except UnicodeDecodeError:
            continue
    raise TextError(_("This is not a text file. Save it as UTF-8."), 1)


def _encodings(data: bytes) -> list[str]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    if re.match(rb"([\t-~]\0){4}", data):
        return ["utf-16-le"]
    return ["utf-16-be"] if re.match(rb"(\0[\t-~]){4}", data) else ["utf-8-sig", "cp1252"]


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        problem = N_("The text is larger than the limit of {megabytes} MB.")
        raise TextError(say(problem, megabytes=megabytes), 1)
