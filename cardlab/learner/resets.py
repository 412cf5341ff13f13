"""The ticks that a reset clears are remembered, so that it can be undone on another day."""

from dataclasses import dataclass
from pathlib import Path

from cardlab.storage.versioned import Format, NewerFormat, set_aside

NAME = "resets.json"


@dataclass
class _Resets:
    cleared: list[str]


FORMAT = Format({1: _Resets}, ignores_unknown_keys=True)


class ClearedTicks:
    """This file changes only under the lock of the progress beside it."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / NAME

    def read(self) -> set[str]:
        try:
            return self._read()
        except (OSError, ValueError, NewerFormat):
            return set()

    def add(self, ids: set[str]) -> None:
        """Remember these ticks. After an `OSError` or a `NewerFormat`, they must not be cleared."""
        try:
            ids = ids | self._read()
        except ValueError:
            set_aside(self._path)
        FORMAT.write(self._path, _Resets(sorted(ids)))

    def _read(self) -> set[str]:
        try:
            return set(FORMAT.read(self._path).cleared)
        except FileNotFoundError:
            return set()
