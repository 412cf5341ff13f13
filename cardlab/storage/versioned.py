"""Our own JSON files each name the version of their format, and are read and written here."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from cardlab.cards import quoted
from cardlab.language import N_, cause_of, say
from cardlab.storage.atomic import write_text
from cardlab.storage.folders import first_free
from cardlab.storage.stored import read_json
from cardlab.storage.structuring import Damaged, structured
from cardlab.storage.text import read_text

T = TypeVar("T")

MEGABYTES = 5


class NewerFormat(Exception):
    """The file is from a later cardlab, so it must be left as it is."""


@dataclass(frozen=True)
class Format(Generic[T]):
    """A format is a kind of file. Each version holds a type beside its key "format".

    >>> scores = Format({1: dict[str, int]})
    >>> scores.parse({"format": 1, "Ana": 7})
    {'Ana': 7}
    >>> scores.parse({"format": 2}, "scores.json")
    Traceback (most recent call last):
    cardlab.storage.versioned.NewerFormat: scores.json is from a newer cardlab
    """

    versions: Mapping[int, type[T]]
    ignores_unknown_keys: bool = False  # at the top; otherwise, and deeper down, they are damage
    indent: int = 1

    @property
    def newest(self) -> int:
        return max(self.versions)

    def parse(self, stored: object, file: str = "") -> T:
        """Return the content of parsed JSON, or raise `NewerFormat` or `Damaged`."""
        if not isinstance(stored, dict):
            raise Damaged
        content = dict(stored)
        version = structured(content.pop("format", None), int)
        if version > self.newest:
            raise NewerFormat(say(N_("{file} is from a newer cardlab"), file=file))
        if not (kind := self.versions.get(version)):
            raise Damaged
        if self.ignores_unknown_keys:
            known = {each.name for each in fields(cast(Any, kind))}
            content = {key: content[key] for key in content.keys() & known}
        return structured(content, kind)

    def read(self, path: Path) -> T:
        """Return a file's content, or raise `OSError`, `NewerFormat` or `ValueError`."""
        return self.parse(read_json(read_text(path, MEGABYTES)), path.name)

    def read_or_explain(self, path: Path, if_damaged: str) -> T:
        """Return a file's content, or raise `OSError`, or a `ValueError` to show to the user."""
        match stored := read_json(read_text(path)):
            case {"format": version} if version != self.newest:
                problem = N_("This cardlab reads format {known}, not {text}.")
                raise ValueError(say(problem, known=self.newest, text=quoted(repr(version))))
            case {"format": _, **content}:
                stored = {**content, "format": self.newest}  # an editor may have made it 1.0
        try:
            return self.parse(stored)
        except Damaged:
            raise ValueError(if_damaged) from None

    def stamped(self, content: T) -> dict[str, object]:
        """Return the content's fields beside the newest version, for JSON that is not a file."""
        return {"format": self.newest, **vars(content)}

    def text(self, content: T | Mapping[str, object]) -> str:
        """Return what a file with this content holds, in the newest version."""
        keys = content if isinstance(content, Mapping) else asdict(cast(Any, content))
        stored = {"format": self.newest, **keys}
        return json.dumps(stored, indent=self.indent, ensure_ascii=False, default=str) + "\n"

    def write(self, path: Path, content: T | Mapping[str, object]) -> None:
        write_text(path, self.text(content))


def set_aside(damaged: Path) -> Path:
    """Rename a file that cannot be read, so that a new one can be begun and nothing is lost."""
    names = (damaged.with_stem(f"{damaged.stem}-damaged-{number}") for number in count(1))
    return damaged.rename(first_free(names))


def cause_of_failure(error: OSError | NewerFormat) -> str:
    return cause_of(error) if isinstance(error, OSError) else str(error)
