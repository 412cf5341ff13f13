"""A file is written whole or not at all, and a program that is killed leaves nothing behind."""

import os
import re
import secrets
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

_LEFTOVER = re.compile(r"\.cardlab\.\w+\.(\d{1,9})\.tmp")


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a reader finds the old one or the new one."""
    path = path.resolve()  # a link keeps pointing at its file
    clear_leftovers(path.parent)
    draft = temporary_name(path.parent)
    try:
        if not _write_unnamed(draft, data):
            with draft.open("wb") as file:
                _fill(file, data)
        _replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def temporary_name(folder: Path) -> Path:
    """Return a name for a file that `clear_leftovers` removes once this process has gone."""
    return folder / f".cardlab.{secrets.token_hex(4)}.{os.getpid()}.tmp"


def clear_leftovers(folder: Path) -> None:
    """Remove the temporary files of processes that were killed in the middle of a write."""
    with suppress(OSError):
        remove_orphans(folder.glob(".cardlab.*.tmp"), _LEFTOVER)


def remove_orphans(paths: Iterable[Path], name: re.Pattern[str]) -> None:
    """Remove each file whose process has gone. The first group of `name` is that process's id."""
    for path in paths:
        from psutil import pid_exists  # only now, as there is hardly ever such a file

        if (found := name.fullmatch(path.name)) and not pid_exists(int(found[1])):
            with suppress(OSError):
                path.unlink()


def _write_unnamed(draft: Path, data: bytes) -> bool:
    """Try to fill a file before it has a name, so that it goes if its process is killed."""
    if sys.platform != "linux":
        return False
    try:
        with os.fdopen(os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb") as file:
            _fill(file, data)
            # Before 3.13, Python follows the link only if it is given a descriptor.
            os.link(f"/proc/self/fd/{file.fileno()}", draft, src_dir_fd=file.fileno())
    except OSError:  # as on a USB stick
        return False
    return True


def _fill(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.flush()
    os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file


def _replace(draft: Path, path: Path) -> None:
    """Try for a second, as Windows refuses while a kernel or a virus scanner has the file open."""
    for pause in (0.01, 0.02, 0.05, 0.1, 0.3, 0.5):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)
