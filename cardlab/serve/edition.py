"""A folder's stamp names the notebooks of this cardlab, so that a start need not read the course.

It is only a note of work done. One that is missing, damaged or of another edition is passed over.
"""

import hashlib
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

import cardlab
from cardlab.language import DATA
from cardlab.storage.atomic import write_text

STAMP = ".edition"
_SOURCES = Path(cardlab.__file__).parent, DATA / "tutorial", DATA / "seeds"


def read_stamp(folder: Path) -> dict[str, str]:
    """Return the digest that each notebook should have, by its name. It is empty if unknown."""
    with suppress(OSError, ValueError):
        seal, _end, listed = (folder / STAMP).read_text("ascii").partition("\n")
        if seal == _seal(listed):
            return dict(line.split(":") for line in listed.splitlines())
    return {}


def write_stamp(folder: Path, digests: Mapping[str, str]) -> None:
    listed = "".join(f"{name}:{digest}\n" for name, digest in digests.items())
    write_text(folder / STAMP, f"{_seal(listed)}\n{listed}")


def _seal(listed: str) -> str:
    return hashlib.sha256((_edition() + listed).encode()).hexdigest()


@cache
def _edition() -> str:
    """Return a text that changes with any file of the package, of a lesson or of a rulebook."""
    return ascii(sorted({file for folder in _SOURCES for file in _files_in(folder)}))


def _files_in(folder: Path | str) -> Iterator[tuple[str, int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_file():
                yield entry.path, entry.stat().st_size, entry.stat().st_mtime_ns
            elif entry.is_dir() and entry.name != "__pycache__":
                yield from _files_in(entry.path)
