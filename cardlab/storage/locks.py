"""Kernels that change the same file or folder take turns."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardlab.language import N_, say

SECONDS = 5


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for the other writers of `path`. Raises `OSError` if one never lets go."""
    if (
        sys.platform == "emscripten"
    ):  # each kernel has a copy of the files: see site/scripts/mirror.js
        yield
        return
    from filelock import FileLock, Timeout  # only now, as a lesson opens without writing

    try:
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=SECONDS):
            yield
    except Timeout:
        cause = say(N_("another program is holding {file}"), file=path.name)
        raise OSError(errno.EBUSY, cause, str(path)) from None
