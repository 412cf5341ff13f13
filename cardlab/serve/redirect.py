"""The browser is sent to the course by way of a file.

The address holds the token, and other users of the computer can read a command line. So the browser
is given a private file that leads there, as Jupyter's `use_redirect_file` does. But Jupyter keeps
its file in a hidden folder, and a browser installed as a Snap can read neither such a folder nor
the system's /tmp. On Linux, ours therefore lies in plain sight in the home folder, for a while.
"""

import os
import re
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardlab.storage.atomic import remove_orphans

_PREFIX = "cardlab-opening-"
_NAME = re.compile(rf"{_PREFIX}(\d{{1,9}})-\w+\.html")
_SECONDS = 300  # in which even a Snap's first start on a slow computer is over


@contextmanager
def redirect_file() -> Iterator[Path]:
    """Give an empty file that only this user can read, and remove it when it has served."""
    path = _in_home() or _new_file(None)
    timer = threading.Timer(_SECONDS, _remove, [path])
    timer.daemon = True
    timer.start()
    try:
        yield path
    finally:
        timer.cancel()
        _remove(path)


def _in_home() -> Path | None:
    with suppress(OSError, RuntimeError):  # there may be no home, or none to write to
        if sys.platform == "linux":
            remove_orphans(Path.home().glob(f"{_PREFIX}*.html"), _NAME)  # of killed servers
            path = _new_file(Path.home())
            if not path.stat().st_mode & 0o077:
                return path
            _remove(path)  # this file system keeps nothing private
    return None


def _new_file(folder: Path | None) -> Path:
    descriptor, name = tempfile.mkstemp(".html", f"{_PREFIX}{os.getpid()}-", folder)
    os.close(descriptor)
    return Path(name)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
