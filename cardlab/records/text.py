"""Text as people save it, and errors that say where in it they are."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from cardlab.cards import quoted
from cardlab.language import N_, QUARTERS, _, say

FORMAT = 1
MAX_SIZE = 1_000_000
_NUMBER = re.compile(r"\d{1,6}([.,]\d\d?)?|(\d{1,6} )?\d{1,6}/[1-9]\d{0,5}", re.ASCII)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))


class TextError(ValueError):
    """A mistake in a record or a lesson, on the line `line`, counted from 1."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause, line)
        self.cause = cause
        self.line = line
        self.path: Path | None = None

    def __str__(self) -> str:
        text = say(N_("line {line}: {cause}"), line=self.line, cause=self.cause)
        return f"{self.path}, {text}" if self.path else text


@dataclass(frozen=True)
class Line:
    """`key: text`, or text alone with an empty key. Keys are in lower case."""

    key: str
    text: str
    number: int

    @staticmethod
    def read(source: str, number: int) -> "Line":
        source = " ".join(source.split())
        key, colon, text = source.partition(":")
        if colon and key and "#" not in key:
            return Line(key.strip().lower(), text.strip(), number)
        return Line("", source, number)

    def error(self, template: str, **facts: object) -> TextError:
        facts = {"key": quoted(self.key), "text": quoted(self.text), **facts}
        return TextError(say(template, **facts), self.number)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Give this line as the place of any bad value that the block meets."""
        try:
            yield
        except TextError:
            raise
        except ValueError as error:
            raise TextError(str(error), self.number) from None


def by_key(lines: list[Line]) -> dict[str, Line]:
    found: dict[str, Line] = {}
    for line in lines:
        if found.setdefault(line.key, line) is not line:
            raise line.error(N_("{key} is already on line {line}."), line=found[line.key].number)
    return found


def check_format(line: Line | None) -> None:
    if line and line.text != str(FORMAT):
        raise line.error(N_("This cardlab reads format {known}, not {text}."), known=FORMAT)


def read_number(text: str) -> Fraction:
    """Read `13`, `13¼`, `13 1/4`, `13.25` or `13,25`. `1,000` is ambiguous, and refused."""
    typed = text.strip()
    for part, sign in QUARTERS.items():
        typed = typed.replace(sign, f" {part}")
    if not _NUMBER.fullmatch(typed := " ".join(typed.split())):
        raise ValueError(say(N_("{text} is not a number like 13 or 6¼."), text=quoted(text)))
    return sum(map(Fraction, typed.replace(",", ".").split()), Fraction(0))


def split_lines(text: str) -> list[str]:
    _check_size(len(text))
    return re.split("\r\n|\r|\n", text.translate(_INVISIBLE).replace("\xa0", " "))


def read_text(path: Path) -> str:
    """The text of a file in UTF-8, in UTF-16 with its mark, or in Windows-1252."""
    with path.open("rb") as file:
        data = file.read(MAX_SIZE + 1)
    _check_size(len(data))
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if is_wide else ["utf-8-sig", "cp1252"]:
        try:
            if "\0" not in (text := data.decode(encoding)):
                return text
        except UnicodeDecodeError:
            continue
    raise TextError(_("This is not a text file. Save it as UTF-8."), 1)


def write_text(path: Path, text: str) -> None:
    """All of it or nothing, whenever the program is stopped."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_text(text, "utf-8", newline="\n")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _check_size(size: int) -> None:
    if size > MAX_SIZE:
        raise TextError(_("The text is larger than the limit of 1 MB."), 1)
