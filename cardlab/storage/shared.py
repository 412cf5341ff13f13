"""A file that several kernels have open, and that none may change without having read it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cardlab.storage.locks import locked
from cardlab.storage.text import MEGABYTE
from cardlab.storage.versioned import MEGABYTES, read_versioned, set_aside, write_versioned


class ChangedElsewhere(Exception):
    """Another kernel has changed the file since this one read it."""


class SharedFile:
    """Until it is read, it is taken to be missing."""

    def __init__(self, path: Path, version: int) -> None:
        self.path, self._version = path, version
        self._seen: bytes | None = None

    @property
    def has_changed(self) -> bool:
        return self._content() != self._seen

    def read(self) -> dict[str, Any] | None:
        """Return None if the file is missing. Raises what `read_versioned` does."""
        self._seen = self._content()  # first, so that a write in between counts as a change
        try:
            return read_versioned(self.path, self._version)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, content: Mapping[str, object]) -> None:
        with self._changing():
            self.path.parent.mkdir(exist_ok=True)
            write_versioned(self.path, self._version, content)

    def remove(self) -> None:
        if self._seen is not None:
            with self._changing():
                self.path.unlink()

    def set_aside(self) -> Path:
        with self._changing():
            return set_aside(self.path)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with locked(self.path.parent):
            if self.has_changed:
                raise ChangedElsewhere
            yield
            self._seen = self._content()

    def _content(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                return file.read(MEGABYTES * MEGABYTE)
        except OSError:  # which reading or writing then reports
            return None
