"""Several kernels may have one file open, and none may change it without having read it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, TypeVar

from cardlab.storage.locks import locked
from cardlab.storage.text import MEGABYTE
from cardlab.storage.versioned import MEGABYTES, Format, set_aside

T = TypeVar("T")


class ChangedElsewhere(Exception):
    """Another kernel has changed the file since this one read it."""


class SharedFile(Generic[T]):
    """A shared file remembers what it last saw. Until it is read, it is taken to be missing."""

    def __init__(self, path: Path, file_format: Format[T]) -> None:
        self.path, self._format = path, file_format
        self._seen: bytes | None = None

    @property
    def has_changed(self) -> bool:
        return self._content() != self._seen

    def read(self) -> T | None:
        """Return the content, or None if the file is missing. Raises what `Format.read` does."""
        self._seen = self._content()  # first, so that a write in between counts as a change
        try:
            return self._format.read(self.path)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, content: T | Mapping[str, object]) -> None:
        with self._changing():
            self.path.parent.mkdir(exist_ok=True)
            self._format.write(self.path, content)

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
