"""A game in progress, as a small file from which another kernel can take it up."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from cardlab.game import State
from cardlab.language import N_, cause_of, say
from cardlab.learner import learners
from cardlab.storage.atomic import write_text
from cardlab.storage.folders import first_free
from cardlab.storage.stored import read_json
from cardlab.storage.text import read_text

T = TypeVar("T")

FORMAT = 1
FOLDER = "unfinished"

_written: set[Path] = set()  # by this kernel, in which their games are still on a table


class Bookmark:
    def __init__(self, name: str) -> None:
        self._name = name
        self._is_foreign = False
        self.problem = ""  # what the learner must be told about the file

    @property
    def _path(self) -> Path:
        return learners.current() / FOLDER / f"{self._name}.json"

    def find(self, read: Callable[[dict[Any, Any]], T]) -> T | None:
        """What `read` makes of the stored game. It raises `ValueError` if that is no game."""
        if (path := self._path) in _written or not os.path.lexists(path):
            return None
        try:
            match read_json(read_text(path)):
                case {"format": int(version)} if version > FORMAT:
                    self._is_foreign = True
                    self._not_kept(say(N_("{file} is from a newer cardlab"), file=path.name))
                    return None
                case {"format": 1, **game}:
                    return read(game)
            raise ValueError
        except ValueError:
            self._set_aside(path)
        except OSError as error:
            self._is_foreign = True
            self._not_kept(cause_of(error))
        return None

    def keep(self, **game: object) -> None:
        if self._is_foreign:
            return
        text = json.dumps({"format": FORMAT, **game}, ensure_ascii=False, default=str)
        try:
            (path := self._path).parent.mkdir(exist_ok=True)
            write_text(path, text + "\n")
        except OSError as error:
            self._not_kept(cause_of(error))
        else:
            _written.add(path)
            self.problem = ""

    def drop(self) -> None:
        if not self._is_foreign:
            with suppress(OSError):
                self._path.unlink()

    def _set_aside(self, path: Path) -> None:
        names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
        try:
            aside = path.rename(first_free(names))
        except OSError as error:
            self._is_foreign = True
            self._not_kept(cause_of(error))
        else:
            problem = N_("Your unfinished game could not be read. Its file is now {file}.")
            self.problem = say(problem, file=f"{FOLDER}/{aside.name}")

    def _not_kept(self, cause: str) -> None:
        self.problem = say(N_("This game ends when cardlab stops: {cause}."), cause=cause)


def moves_to(end: State, start: State | None = None) -> list[str]:
    return [str(state.move) for state in end.since(start) if state.move]


def played(start: State, moves: object) -> State:
    if not (isinstance(moves, list) and all(isinstance(move, str) for move in moves)):
        raise ValueError
    for move in moves:
        start = start.play(move)
    return start
