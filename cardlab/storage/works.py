"""Saving a piece of work replaces only an earlier form of it that nobody has edited."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain, count
from pathlib import Path

from cardlab.language import N_, _, say
from cardlab.storage.seals import read_sealed, sealed, write_sealed


@dataclass(frozen=True)
class Work:
    """A work's files belong together, as a sheet and its key do, and so share one number."""

    mark: str  # from `seals.mark_of`: the same for every form of this work, and for no other
    stem: str  # with which each name begins; a number goes after it
    files: Mapping[str, str | bytes]
    notices: Sequence[str] = ()  # for whoever asked for it
    # Whether it has all that an earlier form had, given the content of one of that form's files.
    covers: Callable[[bytes], bool] = lambda _earlier: True

    def content(self, name: str) -> bytes:
        content = self.files[name]
        return content.encode() if isinstance(content, str) else content

    def sealed(self, name: str) -> bytes:
        return sealed(self.content(name), self.mark, Path(name).suffix)

    def paths(self, folder: Path, number: int = 1) -> list[Path]:
        stem = self.stem if number == 1 else f"{self.stem}-{number}"
        return [folder / (stem + name.removeprefix(self.stem)) for name in self.files]


@dataclass(frozen=True)
class Saved:
    paths: list[Path]
    notice: str = ""  # why they are not under their usual names


class _Holds(Enum):
    """This says what lies where a file is to go."""

    NOTHING = auto()  # or the same content, with no mark
    EARLIER_FORM = auto()
    SAME_AS_OTHER_WORK = auto()
    EDITED_FORM = auto()
    FULLER_FORM = auto()
    OTHER_WORK = auto()
    UNMARKED_WORK = auto()
    NOT_OURS = auto()


_IN_THE_WAY = {
    _Holds.EDITED_FORM: N_("{path} has been edited."),
    _Holds.FULLER_FORM: N_("{path} holds work that the new file lacks."),
    _Holds.OTHER_WORK: N_("{path} holds other work."),
    _Holds.UNMARKED_WORK: N_("{path} is from an earlier cardlab, and may hold other work."),
    _Holds.NOT_OURS: N_("{path} has been edited, or comes from elsewhere."),
}
_YIELDS_TO_FORCE = {_Holds.EDITED_FORM, _Holds.UNMARKED_WORK, _Holds.NOT_OURS}


def save_in(folder: Path, work: Work, force: bool = False) -> Saved:
    """Save under the work's own names, or else beside what has them, under a number.

    `force` replaces an edited or unknown file, but not other work that cardlab knows as such.
    """
    with _alone_in(folder):
        paths, usual = _place_for(work, folder, force), work.paths(folder)
        cause = _obstacle(work, usual) if paths != usual else ""
        paths[0].parent.mkdir(exist_ok=True)  # a work may be a folder of pages
        _write(work, paths)
    notice = say(N_("{cause} It was kept, and the new one has a number."), cause=cause)
    return Saved(paths, notice if cause else "")


def save_as(paths: Sequence[Path], work: Work, force: bool = False) -> Saved:
    """Save under names that someone chose, or raise `ValueError` and write nothing."""
    with _alone_in(paths[0].parent):
        if not force:
            check_is_free(paths, work)
        _write(work, paths)
    return Saved([*paths])


def check_is_free(paths: Sequence[Path], work: Work) -> None:
    if cause := _obstacle(work, paths):
        advice = _("Give --output another name, or use --force to replace it.")
        raise ValueError(f"{cause} {advice}")


def numbers_in(folder: Path, stem: str) -> list[int]:
    """Return 1, and each number that follows the stem in the name of something in the folder."""
    numbers, numbered = {1}, re.compile(rf"{re.escape(stem)}-([1-9][0-9]{{0,5}})\b")
    with suppress(OSError):
        numbers |= {
            int(found[1]) for each in folder.iterdir() if (found := numbered.match(each.name))
        }
    return sorted(numbers)


def _place_for(work: Work, folder: Path, force: bool) -> list[Path]:
    """Return the place that the work had before, or else the first that is free."""
    blocking = _IN_THE_WAY.keys() - (_YIELDS_TO_FORCE if force else set())

    def holdings(number: int) -> set[_Holds]:
        return {*_holdings(work, work.paths(folder, number)).values()}

    own_forms = {_Holds.EARLIER_FORM, _Holds.EDITED_FORM}
    own = (each for each in numbers_in(folder, work.stem) if holdings(each) & own_forms)
    number = next(each for each in chain(own, count(1)) if not holdings(each) & blocking)
    return work.paths(folder, number)


def _obstacle(work: Work, paths: Sequence[Path]) -> str:
    for path, holds in _holdings(work, paths).items():
        if holds in _IN_THE_WAY:
            return say(_IN_THE_WAY[holds], path=path)
    return ""


def _holdings(work: Work, paths: Sequence[Path]) -> dict[Path, _Holds]:
    return {path: _holds(path, work, name) for path, name in zip(paths, work.files, strict=True)}


def _holds(path: Path, work: Work, name: str) -> _Holds:
    if not os.path.lexists(path):
        return _Holds.NOTHING
    try:
        found = read_sealed(path) if path.is_file() else None
    except OSError:
        found = None
    if not found:
        return _Holds.NOT_OURS
    is_same = found.content == work.content(name)
    if found.mark == work.mark:
        if not (found.is_unedited or is_same):
            return _Holds.EDITED_FORM
        return _Holds.EARLIER_FORM if is_same or work.covers(found.content) else _Holds.FULLER_FORM
    if is_same:
        return _Holds.SAME_AS_OTHER_WORK if found.mark else _Holds.NOTHING
    if not found.is_unedited:
        return _Holds.NOT_OURS
    return _Holds.OTHER_WORK if found.mark else _Holds.UNMARKED_WORK


def _write(work: Work, paths: Sequence[Path]) -> None:
    for path, name in zip(paths, work.files, strict=True):
        # With our mark on it, our next form would replace the other work's only copy.
        if _holds(path, work, name) is not _Holds.SAME_AS_OTHER_WORK:
            write_sealed(path, work.content(name), work.mark, Path(name).suffix)


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Keep two programs from taking one free name. The folder is the lock, to leave no file."""
    with ExitStack() as stack:
        if sys.platform != "win32" and sys.platform != "emscripten":
            import fcntl

            with suppress(OSError):  # some network drives have no locks
                stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
