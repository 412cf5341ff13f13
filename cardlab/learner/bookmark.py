"""A game in progress is kept in a small file, from which another kernel can take it up."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from cardlab.game import State
from cardlab.language import N_, say
from cardlab.storage.shared import ChangedElsewhere, SharedFile
from cardlab.storage.structuring import structured
from cardlab.storage.versioned import Format, NewerFormat, cause_of_failure

T = TypeVar("T")

FORMAT = Format({1: dict[str, Any]})  # each kind of table reads its own keys
FOLDER = "unfinished"


class Bookmark:
    """A bookmark never replaces moves that it has not seen, but raises `ChangedElsewhere`."""

    def __init__(self, folder: Path, name: str) -> None:
        self._file = SharedFile(folder / FOLDER / f"{name}.json", FORMAT)
        self._peeked: SharedFile[dict[str, Any]] | None = None
        self._is_foreign = False
        self.problem = ""  # what the learner must be told about the file

    @property
    def exists(self) -> bool:
        with suppress(OSError):
            return self._file.path.exists()
        return False

    @property
    def has_changed(self) -> bool:
        return not self._is_foreign and self._file.has_changed

    def find(self, read: Callable[[dict[str, Any]], T]) -> T | None:
        """Return what `read` makes of the stored game. It raises `ValueError` for no game."""
        self._peeked = None
        try:
            try:
                stored = self._file.read()
                return None if stored is None else read(stored)
            except ValueError:
                problem = N_("Your unfinished game could not be read. Its file is now {file}.")
                self.problem = say(problem, file=f"{FOLDER}/{self._file.set_aside().name}")
        except ChangedElsewhere:
            return self.find(read)
        except (OSError, NewerFormat) as error:
            self._is_foreign = True
            self._not_kept(error)
        return None

    def has_news(self) -> bool:
        """Return whether the game has changed since it was last found, kept or peeked at."""
        return self.has_changed and (self._peeked is None or self._peeked.has_changed)

    def peek(self, read: Callable[[dict[str, Any]], T]) -> T | None:
        """Look at the stored game, without taking it up."""
        self._peeked = SharedFile(self._file.path, FORMAT)
        with suppress(OSError, ValueError, NewerFormat):
            return read(stored) if (stored := self._peeked.read()) else None
        return None

    def keep(self, game: Mapping[str, object]) -> None:
        if not self._is_foreign:
            try:
                self._file.write(game)
                self.problem = ""
            except OSError as error:
                self._not_kept(error)

    def drop(self) -> None:
        if not self._is_foreign:
            with suppress(OSError):
                self._file.remove()

    def _not_kept(self, error: OSError | NewerFormat) -> None:
        problem = N_("This game ends when cardlab stops: {cause}.")
        self.problem = say(problem, cause=cause_of_failure(error))


def moves_to(end: State, start: State | None = None) -> list[str]:
    return [str(state.move) for state in end.since(start) if state.move]


def played(start: State, moves: object) -> State:
    """Return the state after the stored moves. Raises `ValueError` if they cannot be played."""
    for move in structured(moves, list[str]):
        start = start.play(move)
    return start
