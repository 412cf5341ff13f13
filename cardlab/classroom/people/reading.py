"""This reads each file of a class as someone's work, a class list, or something to point out."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path, PurePath

from cardlab.classroom.lists import reading as lists
from cardlab.classroom.people import archives
from cardlab.classroom.people.decisions import FILE_NAME
from cardlab.classroom.people.finding import FIRST_NOTEBOOK, GLOSSARY, Found
from cardlab.language import N_, _, cause_of, say
from cardlab.learner import learners, progress
from cardlab.learner.hand_in import BY_CONTENT, HandIn, key_of_content, says_hand_in, stored_in
from cardlab.learner.progress_format import from_stored
from cardlab.pages.document import START
from cardlab.storage.errors import TextError
from cardlab.storage.seals import mark_of, read_sealed
from cardlab.storage.text import MEGABYTE, as_text
from cardlab.storage.typed import tidy
from cardlab.storage.versioned import MEGABYTES, NewerFormat

LOGIN = "login:"  # with which the source of a hub's learner begins


@dataclass(frozen=True)
class WorkFile:
    shown: str  # its path within the class
    id: str  # the same for every copy of a hand-in, whatever it is called
    source: str  # never empty: a file that names none is a source by itself
    work: HandIn
    owner: str  # what to call its learner if no file has a name
    is_packed: bool = False

    @property
    def is_login(self) -> bool:
        return self.source.startswith(LOGIN)


@dataclass(frozen=True)
class OtherFile:
    shown: str
    note: str
    list_data: bytes | None = None  # its content, if it is of a kind in which lists are kept

    @property
    def id(self) -> str:
        return f"path:{self.shown}"


@dataclass
class Contents:
    works: list[WorkFile] = field(default_factory=list)
    others: list[OtherFile] = field(default_factory=list)


def read_folder(folder: Path, found: Iterable[Found]) -> Contents:
    """Read the files that were found. One that cannot be read only gets a note."""
    contents, unbegun = Contents(), []
    for each in found:
        shown = tidy(each.path.relative_to(folder).as_posix())
        try:
            if each.login:
                _add_login(contents, each, shown)
            elif _is_missing(each.path):
                unbegun.append((each.path, shown))
            else:
                _add_file(contents, each, shown)
        except OSError as error:
            note = say(N_("Left out, as it cannot be read: {cause}."), cause=cause_of(error))
            _add_other(contents, OtherFile(shown, note), each.is_in_a_course)
        except ValueError as error:
            _add_other(contents, OtherFile(shown, str(error)), each.is_in_a_course)
    with_work = {parent for each in contents.works for parent in PurePath(each.shown).parents}
    for path, shown in unbegun:
        if path.parent != folder and PurePath(shown).parent not in with_work:
            contents.works.append(_unbegun(path, shown))
        elif not any(os.path.lexists(path.with_name(x)) for x in (GLOSSARY, learners.OTHERS)):
            stray = PurePath(shown).with_name(FIRST_NOTEBOOK).as_posix()
            contents.others.append(OtherFile(stray, _notebook_note()))
    return contents


def read_archive(path: Path) -> Contents:
    """Read a class from a ZIP, or raise `ValueError` if that is damaged or past a limit."""
    try:
        members = archives.members_of(path)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    _add_members(contents := Contents(), members, path, "")
    return contents


def key_of_source(source: str) -> str:
    return source if source.startswith(BY_CONTENT) else f"source:{mark_of(source)}"


def _is_missing(path: Path) -> bool:
    is_progress = path.name == progress.NAME
    return is_progress and not os.path.lexists(path) and os.access(path.parent, os.X_OK)


def _unbegun(path: Path, shown: str) -> WorkFile:
    nothing = HandIn("", "", "", archives.NO_TIME, {})
    return WorkFile(shown, f"path:{shown}", f"path:{shown}", nothing, _owner(path.absolute()))


def _add_login(contents: Contents, found: Found, shown: str) -> None:
    """Add a login as one learner, whatever name or source its file claims."""
    path, key = found.path, LOGIN + found.login
    if path.name != progress.NAME:
        raise ValueError(_("Left out: on a hub, only the progress of the login itself counts."))
    if _is_missing(path):
        file = _unbegun(path, shown)
    else:
        file = _parsed(path, shown, _content(path), _changed(path))
    contents.works.append(replace(file, id=key, source=key, owner=found.login))


def _add_file(contents: Contents, found: Found, shown: str) -> None:
    path = found.path
    if archives.is_archive(path.name) and path.is_file() and not path.is_symlink():
        try:
            members = archives.members_of(path)
        except ValueError as error:
            raise ValueError(say(N_("Left out: {cause}"), cause=error)) from None
        members = [
            replace(x, is_in_a_course=x.is_in_a_course or found.is_in_a_course) for x in members
        ]
        _add_members(contents, members, path, f"{shown}/")
        return
    data = _content(path)
    try:
        contents.works.append(_parsed(path.absolute(), shown, data, _changed(path)))
    except ValueError as error:
        may_be_list = _may_be_list(shown) and not read_sealed(path).mark  # as a grade book has
        other = OtherFile(shown, str(error), data if may_be_list else None)
        _add_other(contents, other, found.is_in_a_course)


def _add_members(
    contents: Contents, members: list[archives.Member], archive: Path, prefix: str
) -> None:
    for each in members:
        shown, path = tidy(prefix + each.name), PurePath(archive.stem, each.name)
        try:
            if each.problem:
                raise ValueError(each.problem)
            file = _parsed(path, shown, each.data, each.changed)
            contents.works.append(replace(file, is_packed=True))
        except ValueError as error:
            other = OtherFile(shown, str(error), each.data if _may_be_list(shown) else None)
            _add_other(contents, other, each.is_in_a_course)


def _add_other(contents: Contents, file: OtherFile, is_in_a_course: bool) -> None:
    name = PurePath(file.shown).name
    if not is_in_a_course or name.startswith("cardlab-") or name == progress.NAME:
        contents.others.append(file)


def _may_be_list(shown: str) -> bool:
    return shown.lower().endswith(lists.SUFFIXES)


def _changed(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime, UTC)


def _content(path: Path) -> bytes:
    path.lstat()  # which names the cause, where a folder is closed to us
    if path.is_symlink() or not path.is_file():
        raise ValueError(_("Left out: it is a link or a device, and no file."))
    if path.stat().st_size > MEGABYTES * MEGABYTE:
        cause = _("it is far larger than any hand-in.")
        raise ValueError(say(N_("Left out: {cause}"), cause=cause))
    return path.read_bytes()


def _parsed(path: PurePath, shown: str, data: bytes, changed: datetime) -> WorkFile:
    """Read someone's work, or raise `ValueError` with the note on a file that is left out."""
    text = ""
    with suppress(TextError):
        text = as_text(data, MEGABYTES)
    is_hand_in = says_hand_in(text)
    _check_kind(path, text, is_hand_in)
    try:
        stored = stored_in(text)
        if is_hand_in:
            work = HandIn.from_stored(stored)
        else:
            done = from_stored(stored)
            parts = done.exercises, done.practice, done.puzzles, done.carried
            work = HandIn("", done.name, done.source, changed, *parts, labs=done.labs)
    except NewerFormat:
        raise ValueError(_("Left out: it is from a newer cardlab. Update yours.")) from None
    except ValueError:
        raise ValueError(_("Left out: it is damaged. Ask for it again.")) from None
    # A progress file changes as its learner works, so it is known by its place.
    key = key_of_content(stored) if is_hand_in else f"path:{shown}"
    source = key_of_source(work.source) if work.source else key
    work = replace(work, name=tidy(work.name)[: 2 * learners.LONGEST_NAME])
    return WorkFile(shown, key, source, work, _owner(path))


def _check_kind(path: PurePath, text: str, is_hand_in: bool) -> None:
    if text.startswith(START) and "<!-- cardlab" in text:
        raise ValueError(_("Left out: it is a page, and not what “Hand in my progress” saves."))
    if path.suffix.lower() == ".ipynb" and not is_hand_in:
        raise ValueError(_notebook_note())
    if path.name == FILE_NAME:
        raise ValueError(_("Left out: these decisions count only in a report on their own folder."))
    is_named_so = (
        re.search(r"(?i)(cardlab-|^progress)", path.name) and path.suffix.lower() == ".json"
    )
    if not (is_hand_in or is_named_so or re.search(r'"exercises"[\s\S]*?"solved"', text[:2000])):
        raise ValueError(_("Left out: it is not a hand-in."))


def _notebook_note() -> str:
    return _("Left out: it is a notebook, and not what “Hand in my progress” saves.")


def _owner(path: PurePath) -> str:
    folder = path.parent
    if path.name != progress.NAME:
        return tidy(path.stem)
    if folder.parent.name == learners.OTHERS and folder.name.isdecimal() and len(folder.name) < 3:
        return tidy(f"{folder.parents[1].name} {folder.name}")
    return tidy(folder.name)
