"""This reads the files in a ZIP, as school platforms give one, without unpacking to the disk."""

import io
import mimetypes
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cardlab.classroom.people.finding import is_a_course, is_clutter
from cardlab.language import N_, _, say
from cardlab.learner.learners import REMOVED
from cardlab.storage.text import MEGABYTE
from cardlab.storage.versioned import MEGABYTES

MOST_MEGABYTES = 200  # of an archive, and of all that is read from it
MOST_MEMBERS = 5_000
NO_TIME = datetime.fromtimestamp(0, UTC)
_DAMAGE = BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError, OSError


@dataclass(frozen=True)
class Member:
    name: str  # with its folders
    data: bytes = b""  # empty too for a photo or a film, which is not read
    changed: datetime = NO_TIME
    problem: str = ""  # the note on one that cannot be read
    is_in_a_course: bool = False


class PastALimit(ValueError):
    pass


def is_archive(name: str) -> bool:
    return name.lower().endswith(".zip")


def members_of(path: Path) -> list[Member]:
    """Return its files, or raise a `ValueError` whose text ends the sentence “Left out: …”."""
    if path.stat().st_size > MOST_MEGABYTES * MEGABYTE:
        raise _too_large()
    with path.open("rb") as file:
        return [*_Unpacking().members(file)]


class _Unpacking:
    """This reads one archive and those within it, which share the limits."""

    def __init__(self) -> None:
        self._members, self._bytes = 0, 0

    def members(self, file: io.BufferedIOBase, within: str = "") -> Iterator[Member]:
        try:
            archive = ZipFile(file)
        except _DAMAGE:
            raise ValueError(_("this archive is damaged. Download it again.")) from None
        with archive:
            wanted = [*_wanted(archive.infolist())]
            self._members += len(wanted)
            self._bytes += sum(info.file_size for info, _name, _is in wanted if _is_read(info))
            if self._members > MOST_MEMBERS or self._bytes > MOST_MEGABYTES * MEGABYTE:
                raise _too_large()
            for info, name, is_in_a_course in wanted:
                try:
                    data = _content(archive, info)
                    if not is_archive(name):
                        yield Member(within + name, data, _time(info), "", is_in_a_course)
                    elif within:
                        raise ValueError(_("this archive lies within two others. Unpack it."))
                    else:
                        yield from self.members(io.BytesIO(data), f"{name}/")
                except PastALimit:
                    raise
                except ValueError as error:
                    note = say(N_("Left out: {cause}"), cause=error)
                    yield Member(within + name, problem=note, is_in_a_course=is_in_a_course)


def _wanted(infos: list[ZipInfo]) -> Iterator[tuple[ZipInfo, str, bool]]:
    """Yield each file that may be someone's work, its name, and whether a course holds it."""
    paths = {
        info: PurePosixPath(name.lstrip("/"))
        for info in infos
        if (name := info.filename.replace("\\", "/")) and not name.endswith("/")
    }
    folders: dict[PurePosixPath, set[str]] = defaultdict(set)
    for path in paths.values():
        folders[path.parent].add(path.name)
    courses = {folder for folder, names in folders.items() if is_a_course(names)}
    for info, path in paths.items():
        if any(is_clutter(part) for part in path.parts if part != ".."):
            continue
        if courses.isdisjoint(path.parents):
            yield info, str(path), False
        elif path.suffix.lower() == ".json" and REMOVED not in folders[path.parent]:
            yield info, str(path), True


def _is_read(info: ZipInfo) -> bool:
    kind = mimetypes.types_map.get(PurePosixPath(info.filename).suffix.lower(), "")
    is_media = kind.startswith(("image/", "video/", "audio/", "application/pdf"))
    return not is_media and info.file_size <= MEGABYTES * MEGABYTE


def _content(archive: ZipFile, info: ZipInfo) -> bytes:
    if info.file_size > MEGABYTES * MEGABYTE:
        raise ValueError(_("it is far larger than any hand-in."))
    if not _is_read(info):
        return b""
    if info.flag_bits & 1:
        raise ValueError(_("it is locked with a password. Unpack the archive yourself."))
    # Only these two are unpacked a piece at a time, and so cannot outgrow their stated size.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise ValueError(_("it is packed in an unusual way. Unpack the archive yourself."))
    try:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)
    except _DAMAGE:
        raise ValueError(_("this archive is damaged. Download it again.")) from None


def _time(info: ZipInfo) -> datetime:
    with suppress(ValueError):
        return datetime(*info.date_time).astimezone(UTC)
    return NO_TIME


def _too_large() -> PastALimit:
    problem = N_("an archive may hold {files} files and {most} MB at most. Unpack it yourself.")
    return PastALimit(say(problem, files=MOST_MEMBERS, most=MOST_MEGABYTES))
