"""The programs that a build runs, and the cache in which it keeps what they fetch or make."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock
from platformdirs import user_cache_path

from cardlab.language import N_, say

_LAST_LINES = 12  # of a program that has failed


def run(name: str, *arguments: object, folder: Path) -> None:
    """Run a program in a folder, or raise a `ValueError` with the last that it said."""
    command = [sys.executable, "-P", "-m", name] if name not in ("node", "npm") else [find(name)]
    ended = subprocess.run(
        [*command, *map(str, arguments)],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    if ended.returncode:
        said = ended.stdout.decode(errors="replace").strip().splitlines()[-_LAST_LINES:]
        problem = say(N_("The site was not built, because {program} failed:"), program=name)
        raise ValueError("\n    ".join([problem, *said]))


def find(program: str) -> str:
    if found := shutil.which(program):
        return found
    problem = N_("A site needs {program}. Install Node.js 20 or later, which has it.")
    raise ValueError(say(problem, program=program))


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """Return the cache's folder of that name. It is filled once, and is there only when whole."""
    (cache := cache_folder()).mkdir(parents=True, exist_ok=True)
    with FileLock(cache / f".{name}.lock"):
        add_folder(cache / name, fill)
    return cache / name


def add_folder(folder: Path, fill: Callable[[Path], object]) -> None:
    """A folder that is there has the same content already, since it gets its name when whole."""
    if not folder.is_dir():
        with TemporaryDirectory(prefix=".unfinished-", dir=folder.parent) as scratch:
            (draft := Path(scratch, folder.name)).mkdir()
            fill(draft)
            draft.rename(folder)


def cache_folder() -> Path:
    return user_cache_path("cardlab", appauthor=False)


def names_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def named_by_content(kind: str, files: dict[str, bytes]) -> str:
    """Return a folder's name that changes with any of its files, so that a browser may keep it.

    >>> named_by_content("course", {"start.ipynb": b"{}"})
    'course-fd703ba37efc'
    """
    digests = sorted((name, sha256(content).hexdigest()) for name, content in files.items())
    return f"{kind}-{sha256(repr(digests).encode()).hexdigest()[:12]}"
