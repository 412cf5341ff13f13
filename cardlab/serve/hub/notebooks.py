"""Drawing the notebooks takes seconds, so a hub does it once and each server copies them."""

import sys
from pathlib import Path

from cardlab.language import cause_of
from cardlab.serve.environment import skip_slow_import
from cardlab.serve.notebooks import refresh
from cardlab.serve.terminal import fail


def fill(folder: Path, ready_made: Path | None = None) -> int:
    """Bring the notebooks in `folder` up to date, as `cardlab` does."""
    try:
        refresh(folder, folder, ready_made)
    except OSError as error:
        return fail(f"{error.filename or folder}: {cause_of(error)}")
    return 0


if __name__ == "__main__":
    skip_slow_import()
    sys.exit(fill(Path(sys.argv[1])))
