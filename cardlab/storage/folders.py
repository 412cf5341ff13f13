"""These functions find the course folder, and choose names for new files."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

HOME = "CARDLAB_DIR"  # set by the `cardlab` command to the learner's folder


def home() -> Path:
    """Return the course folder."""
    return Path(os.environ.get(HOME) or Path.cwd())


def hyphenated(text: str) -> str:
    """Join the words of a text with hyphens, for a file's name.

    >>> hyphenated("Class 7B: Friday")
    'Class-7B-Friday'
    """
    return "-".join(re.findall(r"\w+", text))


def numbered(path: Path) -> Iterator[Path]:
    """Yield `game.cards`, `game-2.cards` and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def first_free(paths: Iterable[Path]) -> Path:
    return next(path for path in paths if not os.path.lexists(path))


def place_for(data: bytes, paths: Iterable[Path]) -> Path:
    """Return the first path that is free, or that holds this data already."""
    return next(
        path
        for path in paths
        if not os.path.lexists(path) or (path.is_file() and path.read_bytes() == data)
    )
