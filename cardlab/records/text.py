"""Text as people save it, and errors that say where in it they are."""

import codecs
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Self

from cardlab.cards import quoted
from cardlab.language import N_, QUARTERS, _, say

MEGABYTE = 1_000_000
_NUMBER = re.compile(r"\d{1,6}([.,]\d\d?)?|(\d{1,6} )?\d{1,6}/[1-9]\d{0,5}", re.ASCII)
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\xad\x1a]")
_LABELLED = re.compile("([^#:：]++)[:：]")
_LINE_END = re.compile("\r\n?|[\v\x85\u2028\u2029]")  # word processors type the last ones
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff]")


class TextError(ValueError):
    """A mistake in a record or a lesson, on the line `line`, counted from 1."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause, line)
        self.cause = cause
        self.line = line
        self.path: Path | None = None
        self.source = ""  # the line as it was typed

    def __str__(self) -> str:
        text = say(N_("line {line}: {cause}"), line=self.line, cause=self.cause)
        text += f"\n    {self.source}" if self.source else ""
        return f"{self.path}, {text}" if self.path else text

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows: the mistake is in the text, so our frames would only hide it."""
        return [str(self)]

    def place(self, path: Path | None, lines: Sequence[str] = ()) -> Self:
        self.path = path
        source = tidy(lines[self.line - 1][:1000]) if 0 < self.line <= len(lines) else ""
        self.source = source if len(source) <= 100 else source[:100] + "…"
        return self


@dataclass(frozen=True, slots=True)
class Line:
    """`label: text`, or text alone with an empty label."""

    label: str
    text: str
    number: int = field(default=0, compare=False)

    @staticmethod
    def read(source: str, number: int) -> "Line":
        source = tidy(source)
        if found := _LABELLED.match(source):
            return Line(found[1].strip(), source[found.end() :].strip(), number)
        return Line("", source, number)

    @property
    def key(self) -> str:
        return self.label.lower()

    def __str__(self) -> str:
        return f"{self.label}: {self.text}".rstrip() if self.label else self.text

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


@contextmanager
def noted_in(errors: list[TextError]) -> Iterator[None]:
    """Note a mistake in the block and go on, so that one reading finds them all."""
    try:
        yield
    except TextError as error:
        if error not in errors[-1:]:
            error.__context__ = None  # with its frames, an error would hold on to a whole round
            errors.append(error.with_traceback(None))


def tidy(text: str) -> str:
    """One line, with single spaces and nothing that cannot be seen."""
    if not text.isprintable():
        text = _UNPRINTABLE.sub("\ufffd", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def by_key(lines: list[Line]) -> dict[str, Line]:
    found: dict[str, Line] = {}
    for line in lines:
        if found.setdefault(line.key, line) is not line:
            raise line.error(N_("{key} is already on line {line}."), line=found[line.key].number)
    return found


def check_format(line: Line | None, newest: int) -> None:
    known = [str(version) for version in range(1, newest + 1)]
    if line and line.text not in known:
        raise line.error(N_("This cardlab reads format {known}, not {text}."), known=known)


def read_number(text: str) -> Fraction:
    """Read `13`, `13¼`, `13 1/4`, `13.25` or `13,25`. `1,000` is ambiguous, and refused."""
    typed = text.strip()
    for part, sign in QUARTERS.items():
        typed = typed.replace(sign, f" {part}")
    if not _NUMBER.fullmatch(typed := " ".join(typed.split())):
        raise ValueError(say(N_("{text} is not a number like 13 or 6¼."), text=quoted(text)))
    return sum(map(Fraction, typed.replace(",", ".").split()), Fraction(0))


def read_signed(text: str) -> Fraction:
    return -read_number(text[1:]) if text.startswith(("-", "−", "–")) else read_number(text)


def split_numbers(text: str) -> list[str]:
    """In `0,5, 13` and `0,5; 13` the first comma is a decimal one. In `0,5,13` none is."""
    is_spaced = ", " in text or ";" in text
    gap = r";|,(?!(?:25|50?|75)\s*(?:[,;]|$))" if is_spaced else ","
    return [part.strip() for part in re.split(gap, text)]


def split_lines(text: str, megabytes: int = 1) -> list[str]:
    check_size(len(text), megabytes)
    return _LINE_END.sub("\n", _INVISIBLE.sub("", text)).replace("\xa0", " ").split("\n")


def read_text(path: Path, megabytes: int = 1) -> str:
    """The text of a file in UTF-8, in UTF-16 or in Windows-1252."""
    with path.open("rb") as file:
        data = file.read(megabytes * MEGABYTE + 1)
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


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """All of it or nothing, whenever the program is stopped."""
    path = path.resolve()  # a link keeps pointing at its file
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        problem = N_("The text is larger than the limit of {megabytes} MB.")
        raise TextError(say(problem, megabytes=megabytes), 1)
