"""Our own JSON files, each of which names the version of its format."""

import json
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

from cardlab.language import N_, cause_of, say
from cardlab.storage.atomic import write_text
from cardlab.storage.folders import first_free
from cardlab.storage.stored import read_json
from cardlab.storage.text import read_text

MEGABYTES = 5


class NewerFormat(Exception):
    """The file is from a later cardlab, so it must be left as it is."""


def read_versioned(path: Path, newest: int) -> dict[str, Any]:
    """Raises `OSError`, `NewerFormat`, or `ValueError` if the file is damaged."""
    match stored := read_json(read_text(path, MEGABYTES)):
        case {"format": int(version)} if version > newest:
            raise NewerFormat(say(N_("{file} is from a newer cardlab"), file=path.name))
        case {"format": int(version)} if version > 0 and isinstance(stored, dict):
            return stored
    raise ValueError(path)


def write_versioned(path: Path, version: int, content: Mapping[str, object]) -> None:
    stored = {"format": version, **content}
    write_text(path, json.dumps(stored, indent=1, ensure_ascii=False, default=str) + "\n")


def set_aside(damaged: Path) -> Path:
    """Rename a file that cannot be read, so that a new one can be begun and nothing is lost."""
    names = (damaged.with_stem(f"{damaged.stem}-damaged-{number}") for number in count(1))
    return damaged.rename(first_free(names))


def cause_of_failure(error: OSError | NewerFormat) -> str:
    return cause_of(error) if isinstance(error, OSError) else str(error)
