"""A file that cardlab wrote has a seal, which names the work and holds a checksum of it.

A seal stands at the end of the file itself, wherever the kind of file has room for one that no
reader sees. Only the other kinds have it in a hidden file beside them.
"""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardlab.storage.atomic import write_bytes

FORMAT = 2
_SEAL = re.compile(rb"cardlab seal %d ([0-9a-f]{32}) [0-9a-f]{64}" % FORMAT)
_SEAL_LENGTH = len(f"cardlab seal {FORMAT}  ") + 32 + 64
_FORMAT_1_IN_A_PAGE = re.compile(rb"<!-- cardlab ([0-9a-f]{64}) -->\n\Z")


@dataclass(frozen=True)
class _Room:
    """The content's `ending` gives way to the seal, between `before` and `after`."""

    ending: bytes
    before: bytes
    after: bytes

    def filled(self, content: bytes, seal: bytes) -> bytes:
        return content.removesuffix(self.ending) + self.before + seal + self.after

    def emptied(self, data: bytes, seal: bytes) -> bytes | None:
        tail = self.before + seal + self.after
        return data.removesuffix(tail) + self.ending if data.endswith(tail) else None


_ROOMS = {
    ".html": _Room(b"", b"<!-- ", b" -->\n"),
    ".py": _Room(b"", b"\n# ", b"\n"),
    ".json": _Room(b"\n}\n", b',\n "seal": "', b'"\n}\n'),
    ".zip": _Room(b"\0\0", _SEAL_LENGTH.to_bytes(2, "little"), b""),  # the archive's comment
}


@dataclass(frozen=True)
class Found:
    """This is what a file holds. Its `mark` is empty if it has no seal, or one of format 1."""

    content: bytes
    mark: str = ""
    is_unedited: bool = False


def mark_of(*identity: object) -> str:
    """Return what stands for a piece of work in its seal. Nothing can be read from it."""
    return _digest(json.dumps(identity, default=str).encode())[:32].decode()


def sealed(content: bytes, mark: str, suffix: str) -> bytes:
    """Return the content with its seal in it, or as it is if that kind of file has no room."""
    room = _ROOMS.get(suffix)
    if room and content.endswith(room.ending):
        return room.filled(content, _seal(content, mark))
    return content


def write_sealed(path: Path, content: bytes, mark: str, suffix: str = "") -> None:
    """Write a file with its seal. `suffix` names the kind of content, whatever the file's name."""
    write_bytes(path, data := sealed(content, mark, suffix))
    if data == content:
        write_bytes(_beside(path), _seal(content, mark))
    else:
        _beside(path).unlink(missing_ok=True)


def read_sealed(path: Path) -> Found:
    """Return a file's content without its seal, and what the seal says of it."""
    data, hidden = path.read_bytes(), b""
    with suppress(OSError):
        hidden = _beside(path).read_bytes() if _beside(path).is_file() else b""
    if hidden == _digest(data):  # format 1
        return Found(data, is_unedited=True)
    if seal := _SEAL.fullmatch(hidden):
        return Found(data, mark := seal[1].decode(), hidden == _seal(data, mark))
    if seal := _FORMAT_1_IN_A_PAGE.search(data):
        return Found(page := data[: seal.start()], is_unedited=seal[1] == _digest(page))
    if not (seals := [*_SEAL.finditer(data)]):
        return Found(data)
    last, mark = seals[-1][0], seals[-1][1].decode()
    for room in _ROOMS.values():
        if (content := room.emptied(data, last)) is not None and _seal(content, mark) == last:
            return Found(content, mark, is_unedited=True)
    return Found(data, mark)


def _seal(content: bytes, mark: str) -> bytes:
    return b"cardlab seal %d %s %s" % (FORMAT, mark.encode(), _digest(content))


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest().encode()


def _beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.sha256")
