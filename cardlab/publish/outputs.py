"""Writing what cardlab makes. A file is replaced only while it is as cardlab wrote it."""

import hashlib
import os
from itertools import count
from pathlib import Path

from cardlab.publish.document import START
from cardlab.records.text import write_bytes, write_text

_MARK = "<!-- cardlab"


def sealed(page: str) -> str:
    return f"{page}{_MARK} {_digest(page.encode())} -->\n"


def may_write(path: Path) -> bool:
    if not os.path.lexists(path):
        return True
    if not path.is_file():
        return False
    text = path.read_text("utf-8", errors="replace")
    if text == sealed(text.rpartition(_MARK)[0]):
        return True
    return _seal_of(path).is_file() and _seal_of(path).read_text() == _digest(path.read_bytes())


def free_path(path: Path) -> Path:
    """`path`, or if that holds someone's work, the same with a number."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return path if may_write(path) else next(filter(may_write, numbered))


def write(path: Path, content: str | bytes) -> None:
    """A page carries its own seal. That of any other file lies hidden beside it."""
    if isinstance(content, str) and content.startswith(START):
        write_text(path, sealed(content))
        return
    data = content.encode() if isinstance(content, str) else content
    write_bytes(path, data)
    write_text(_seal_of(path), _digest(data))


def _seal_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.sha256")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
