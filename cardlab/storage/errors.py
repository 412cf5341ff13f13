"""These errors say what is wrong with a file, and name the cause and the place."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from cardlab.language import N_, cause_of, say
from cardlab.storage.typed import tidy


class TextError(ValueError):
    """A record or a lesson has a mistake on the line `line`, counted from 1."""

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
        """Return what a notebook shows. The mistake is in the text, so frames would hide it."""
        return [str(self)]

    def place(self, path: Path | None, lines: Sequence[str] = ()) -> Self:
        """Add the file and the line as it was typed, and return the error."""
        self.path = path
        self.line = min(self.line, len(lines) or self.line)  # a text may end as a block begins
        source = tidy(lines[self.line - 1][:1000]) if 0 < self.line <= len(lines) else ""
        self.source = source if len(source) <= 100 else source[:100] + "…"
        return self


def cannot_read(path: Path, error: OSError) -> str:
    return say(N_("Cannot read {path}: {cause}."), path=path, cause=cause_of(error))


def cannot_write(path: Path, error: OSError) -> str:
    return say(N_("Cannot write {path}: {cause}."), path=path, cause=cause_of(error))
