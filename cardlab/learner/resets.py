"""The ticks that a learner's resets have cleared, so that a reset can be undone on another day."""

from pathlib import Path

from cardlab.storage.versioned import NewerFormat, read_versioned, set_aside, write_versioned

FORMAT = 1
NAME = "resets.json"


class ClearedTicks:
    """It changes only under the lock of the progress beside it."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / NAME

    def read(self) -> set[str]:
        try:
            return self._read()
        except (OSError, ValueError, NewerFormat):
            return set()

    def add(self, ids: set[str]) -> None:
        """Raises `OSError` or `NewerFormat`, and the ticks must then stay."""
        try:
            ids = ids | self._read()
        except ValueError:
            set_aside(self._path)
        write_versioned(self._path, FORMAT, {"cleared": sorted(ids)})

    def _read(self) -> set[str]:
        try:
            stored = read_versioned(self._path, FORMAT)
        except FileNotFoundError:
            return set()
        if not isinstance(ids := stored.get("cleared"), list):
            raise ValueError(self._path)
        return {*map(str, ids)}
