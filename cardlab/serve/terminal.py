"""The servers and the command write to the terminal through these functions."""

import errno
import io
import os
import sys
from typing import TextIO

from cardlab.language import N_, cause_of, say

_READER_HAS_GONE = errno.EPIPE, errno.EINVAL  # Windows gives the second


def escape_missing_letters() -> None:
    """Have a terminal without suits or Javanese show their codes, and no traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def tell(message: object) -> None:
    _write(f"{message}\n", sys.stdout)


def fail(message: object) -> int:
    _write(f"cardlab: {message}\n", sys.stderr)
    return 1


def flush() -> None:
    """Send on what argparse has written, or Python would meet a closed pipe as it exits."""
    _write("", sys.stdout)
    _write("", sys.stderr)


def _write(text: str, stream: TextIO | None) -> None:
    """Write the text. If a reader such as `head` has had enough, the work goes on in silence."""
    if stream is None:
        return
    try:
        if text:
            stream.write(text)
        stream.flush()
    except OSError as error:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())
        if error.errno not in _READER_HAS_GONE and stream is sys.stdout:
            sys.exit(fail(say(N_("Cannot write the output: {cause}."), cause=cause_of(error))))
