"""A hidden checksum beside a file, by which cardlab tells whether it has been edited since."""

import hashlib
from pathlib import Path

from cardlab.storage.atomic import write_bytes, write_text


def write_sealed(path: Path, data: bytes) -> None:
    write_bytes(path, data)
    write_text(_seal_of(path), digest(data))


def has_its_seal(path: Path) -> bool:
    seal = _seal_of(path)
    return seal.is_file() and seal.read_bytes() == digest(path.read_bytes()).encode()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _seal_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.sha256")
