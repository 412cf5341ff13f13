"""The lines of a record or a lesson, and errors that say on which of them they are."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from cardlab.cards import quoted
from cardlab.language import N_, say

INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\xad\x1a]")
_LABELLED = re.compile("([^#:：]++)[:：]")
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
        self.line = min(self.line, len(lines) or self.line)  # a text may end as a block begins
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
        text = _UNPRINTABLE.sub("\ufffd", INVISIBLE.sub("", text))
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
