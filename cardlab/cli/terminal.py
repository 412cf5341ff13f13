"""Words for the terminal."""

import io
import sys


def escape_missing_letters() -> None:
    """A terminal that has no suits or no Javanese gets their codes, and no traceback."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def tell(message: object) -> None:
    print(message, flush=True)


def fail(message: object) -> int:
    print(f"cardlab: {message}", file=sys.stderr, flush=True)
    return 1
