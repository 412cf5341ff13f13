"""The teacher keeps a record of each set of puzzles. A sheet prints only its random number."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from cardlab.cards import quoted
from cardlab.language import N_, _, say
from cardlab.storage.folders import home
from cardlab.storage.typed import folded
from cardlab.storage.versioned import Format

_NUMBER = "[1-9][0-9]{5}"


@dataclass(frozen=True)
class PuzzleSet:
    """A set holds all that it takes to make the sheets and their keys."""

    title: str
    language: str
    rules: Annotated[list[str], lambda rules: len(rules) > 0]
    grade: str  # empty for all three
    seed: str
    count: int
    names: list[str]
    copies: int


FORMAT = Format({1: PuzzleSet}, ignores_unknown_keys=True)


def folder() -> Path:
    return home() / "classroom" / "puzzle-sets"


def number_of(puzzles: PuzzleSet) -> str:
    """Return the number that the same set was given before, or else a new one."""
    taken = {path.stem for path in folder().glob("*.json")}
    for number in sorted(taken):
        with suppress(OSError, ValueError):
            if find(number) == (number, puzzles):
                return number
    while (number := str(100_000 + secrets.randbelow(900_000))) in taken:
        continue
    return number


def keep(number: str, puzzles: PuzzleSet) -> None:
    if not (path := folder() / f"{number}.json").exists():
        folder().mkdir(parents=True, exist_ok=True)
        FORMAT.write(path, puzzles)


def find(typed: str) -> tuple[str, PuzzleSet]:
    """Return the number as it is printed, and its set."""
    number = "".join(folded(typed).split())
    if not re.fullmatch(_NUMBER, number):
        problem = N_("The number of a set has six digits, unlike {text}. It is on each sheet.")
        raise ValueError(say(problem, text=quoted(typed)))
    if not (path := folder() / f"{number}.json").is_file():
        problem = N_(
            "There is no puzzle set {number} in {folder}. Use the course folder that made it."
        )
        raise ValueError(say(problem, number=number, folder=folder()))
    try:
        return number, FORMAT.read_or_explain(path, _("This record of a puzzle set is damaged."))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
