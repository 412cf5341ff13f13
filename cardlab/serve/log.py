"""Jupyter and its kernels print tracebacks when a page is closed in mid-work. They go to a file."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from jupyter_core.paths import jupyter_runtime_dir

from cardlab.language import N_, say
from cardlab.serve.terminal import fail
from cardlab.storage.folders import numbered

_ERRORS = 2  # the descriptor, since kernels inherit that and not `sys.stderr`
_ANEW = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND


@contextmanager
def errors_to_log() -> Iterator[None]:
    """Send errors to the log. Only a failure undoes it, as the noise goes on while Python exits."""
    with ExitStack() as held:
        terminal, stream, log = os.dup(_ERRORS), sys.stderr, None
        held.callback(os.close, terminal)
        with suppress(OSError):  # with nowhere to write, noise is better than silence
            log = _send_errors_to(_claim_log(held))
        try:
            yield
        except BaseException as error:
            os.dup2(terminal, _ERRORS)
            sys.stderr = stream
            if log and isinstance(error, SystemExit) and error.code:
                fail(say(N_("Jupyter has stopped. The cause is in {path}"), path=log))
            raise


def _claim_log(held: ExitStack) -> Path:
    """Return the first log that no other running cardlab writes to."""
    (folder := Path(jupyter_runtime_dir())).mkdir(0o700, parents=True, exist_ok=True)
    paths = numbered(folder / "cardlab.log")
    while True:
        path = next(paths)
        with suppress(Timeout):
            held.enter_context(FileLock(path.with_suffix(".lock"), timeout=0))
            return path


def _send_errors_to(path: Path) -> Path:
    log = os.open(path, _ANEW, 0o600)
    os.dup2(log, _ERRORS)
    os.close(log)
    # On Windows, the stream that was made for a console cannot write to a file.
    sys.stderr = os.fdopen(_ERRORS, "w", 1, "utf-8", "backslashreplace", closefd=False)
    return path
