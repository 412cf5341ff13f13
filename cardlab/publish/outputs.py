"""Writing what cardlab makes. A file is replaced only while it is as cardlab wrote it."""

import os
from itertools import count
from pathlib import Path

from cardlab.publish.document import START
from cardlab.storage.atomic import write_text
from cardlab.storage.seals import digest, has_its_seal, write_sealed

_MARK = "<!-- cardlab"


def sealed(page: str) -> str:
    return f"{page}{_MARK} {digest(page.encode())} -->\n"


def may_write(path: Path) -> bool:
    if not os.path.lexists(path):
        return True
    if not path.is_file():
        return False
    text = path.read_text("utf-8", errors="replace")
    return text == sealed(text.rpartition(_MARK)[0]) or has_its_seal(path)


def free_path(path: Path) -> Path:
    """`path`, or if that holds someone's work, the same with a number."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return path if may_write(path) else next(filter(may_write, numbered))


def write(path: Path, content: str | bytes) -> None:
    """A page carries its own seal. That of any other file lies hidden beside it."""
    if isinstance(content, str) and content.startswith(START):
        write_text(path, sealed(content))
    else:
        write_sealed(path, content.encode() if isinstance(content, str) else content)
