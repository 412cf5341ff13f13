"""Named pieces of JSON in one SQLite file, for what changes too often to be written whole.

The rows that are put between two commits are stored together or not at all, even if the program is
killed. Only one program can have the file open.
"""

import errno
import json
import os
import sqlite3
from collections.abc import Callable
from pathlib import Path

from cardlab.storage.stored import read_json
from cardlab.storage.structuring import Damaged

_SETUP = """
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS rows (name TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
    COMMIT;
"""


class InUse(Exception):
    """Another program has the file open."""


class Rows:
    def __init__(self, path: Path) -> None:
        """Open the file, or make it for this user alone. Raises `OSError`, `InUse` or `Damaged`."""
        self.path = path
        self._waiting: dict[str, Callable[[], object] | None] = {}
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(0o600)
        try:
            self._database = sqlite3.connect(path, timeout=0)
            try:
                self._database.executescript(_SETUP)
            except sqlite3.Error:
                self._database.close()
                raise
        except sqlite3.Error as error:
            raise self._explained(error) from None

    def read(self) -> dict[str, object]:
        try:
            found = self._database.execute("SELECT name, json FROM rows").fetchall()
        except sqlite3.Error as error:
            raise self._explained(error) from None
        return {name: read_json(text) for name, text in found}

    def put(self, name: str, content: Callable[[], object]) -> None:
        """Have the next commit store what `content` returns then."""
        self._waiting[name] = content

    def drop(self, name: str) -> None:
        self._waiting[name] = None

    def commit(self) -> None:
        """Raises `OSError`, and then tries the same rows again next time."""
        if not self._waiting:
            return
        try:
            with self._database as database:
                for name, content in self._waiting.items():
                    if content:
                        text = json.dumps(content(), default=_as_json)
                        database.execute("REPLACE INTO rows VALUES (?, ?)", (name, text))
                    else:
                        database.execute("DELETE FROM rows WHERE name = ?", (name,))
        except sqlite3.Error as error:
            raise self._as_os_error(error) from None
        self._waiting.clear()

    def close(self) -> None:
        self._database.close()

    def _explained(self, error: sqlite3.Error) -> Exception:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            return InUse()
        is_damaged = error.sqlite_errorname in ("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_ERROR")
        return Damaged() if is_damaged else self._as_os_error(error)

    def _as_os_error(self, error: sqlite3.Error) -> OSError:
        is_full = getattr(error, "sqlite_errorname", "") == "SQLITE_FULL"
        return OSError(errno.ENOSPC if is_full else errno.EIO, str(error), os.fspath(self.path))


def _as_json(value: object) -> object:
    return vars(value) if hasattr(value, "__dataclass_fields__") else str(value)
