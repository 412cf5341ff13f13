"""Words for the terminal."""

import sys
from typing import TextIO


def tell(message: object, stream: TextIO | None = None) -> None:
    """A terminal that has no suits or no Javanese gets their codes, and no traceback."""
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    print(
        str(message).encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True
    )


def fail(message: object) -> int:
    tell(f"cardlab: {message}", sys.stderr)
    return 1
