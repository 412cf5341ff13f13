"""A digest tells a notebook that was edited from one that was only run. This is quick to import."""

import hashlib
import json
from pathlib import Path
from typing import Any

FORMAT = 1


def digest(cells: list[dict[str, Any]]) -> str:
    """Hash what a person can edit, and not the outputs or the empty cell that running may add."""
    sources = [(cell["cell_type"], text) for cell in cells if (text := "".join(cell["source"]))]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()


def untouched_digest(path: Path) -> str | None:
    """Return the digest of a notebook if its cells are as we wrote them."""
    try:
        notebook = json.loads(path.read_bytes())
        found = digest(notebook["cells"])
        stamp = notebook["metadata"]["cardlab"]
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return None
    return found if stamp == {"format": FORMAT, "digest": found} else None
