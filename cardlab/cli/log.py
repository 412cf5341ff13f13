"""Jupyter and its kernels print tracebacks when a page is closed in mid-work. They go to a file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from jupyter_core.paths import jupyter_runtime_dir

_ERRORS = 2  # the descriptor, since kernels inherit that and not `sys.stderr`
_ANEW = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND


@contextmanager
def errors_to_log() -> Iterator[None]:
    """Only a failure gets the terminal back, for the noise goes on while Python exits."""
    terminal = os.dup(_ERRORS)
    with suppress(OSError):  # with nowhere to write, noise is better than silence
        (folder := Path(jupyter_runtime_dir())).mkdir(0o700, parents=True, exist_ok=True)
        log = os.open(folder / "cardlab.log", _ANEW, 0o600)
        os.dup2(log, _ERRORS)
        os.close(log)
    try:
        yield
    except BaseException:
        os.dup2(terminal, _ERRORS)
        raise
    finally:
        os.close(terminal)
