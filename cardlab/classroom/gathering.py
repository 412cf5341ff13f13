"""Reading a folder of hand-ins, or of learners' own folders. No file stops it."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path

from cardlab.cards import quoted
from cardlab.classroom.hub import is_class_folder
from cardlab.language import N_, _, cause_of, say
from cardlab.learner import learners, progress
from cardlab.learner.hand_in import HandIn
from cardlab.learner.progress_format import Entry, Tally, from_stored
from cardlab.learner.roster import Roster
from cardlab.publish.document import START
from cardlab.storage.errors import TextError
from cardlab.storage.stored import read_json
from cardlab.storage.text import MEGABYTE, read_text
from cardlab.storage.typed import folded, tidy
from cardlab.storage.versioned import MEGABYTES, NewerFormat

MOST_FILES = 5_000
_OF_A_COURSE = "start.ipynb"  # by which a learner's own folder is known
_NO_TIME = datetime.fromtimestamp(0, UTC)


@dataclass
class Learner:
    name: str
    exercises: dict[str, Entry]
    practice: dict[str, Tally] = field(default_factory=dict)
    has_handed_in: bool = True


@dataclass
class Gathered:
    learners: list[Learner] = field(default_factory=list)
    notes: list[tuple[str, str]] = field(default_factory=list)  # a file, and what is odd about it


def gather(folder: Path, leaving_out: Collection[Path] = ()) -> Gathered:
    """Raises `OSError` if the folder cannot be listed, and `ValueError` if it holds too much."""
    os.scandir(folder).close()
    paths = [*islice(_files_in(folder), MOST_FILES + 1)]
    if len(paths) > MOST_FILES:
        problem = N_("{folder} holds over {most} files. Choose the folder of one class or school.")
        raise ValueError(say(problem, folder=folder, most=MOST_FILES))
    gathered, read = Gathered(), {}
    ours = {path.resolve() for path in leaving_out}
    for path in paths:
        shown = tidy(path.relative_to(folder).as_posix())
        try:
            if login := _login_of(path.parent):
                _add_login(gathered, login, path, shown)
            elif path.is_symlink() or path.resolve() not in ours:
                read[shown] = work = _read(path)
                names = path.name, re.sub(r"-\d+\.json$", ".json", path.name)  # we add such numbers
                if work.file and folded(work.file) not in map(folded, names):
                    note = N_("Renamed, and counted: it is the work of {name}.")
                    gathered.notes.append((shown, say(note, name=quoted(work.name))))
        except OSError as error:
            note = say(N_("Left out, as it cannot be read: {cause}."), cause=cause_of(error))
            gathered.notes.append((shown, note))
        except ValueError as error:
            gathered.notes.append((shown, str(error)))
    _add_learners(gathered, _newest(read, gathered.notes))
    gathered.learners.sort(key=lambda learner: folded(learner.name))
    gathered.notes.sort()
    return gathered


def _files_in(top: Path) -> Iterator[Path]:
    """Of a learner's own folder, only the progress. Links are never followed."""
    waiting = [top]
    while waiting:
        folder = waiting.pop()
        if _login_of(folder):
            yield folder / progress.NAME
            if os.path.lexists(folder / learners.OTHERS):
                yield folder / learners.OTHERS
            continue
        try:
            paths = sorted(folder.iterdir())
        except OSError:
            paths, is_own = [], True  # on a hub, a teacher may read the progress and no more
        else:
            is_own = any(path.name == _OF_A_COURSE for path in paths)
        if is_own:
            yield from _progress_files(folder)
            continue
        for path in paths:
            if not path.name.startswith(".") and path.name not in ("Thumbs.db", "desktop.ini"):
                if path.is_dir() and not path.is_symlink():
                    waiting.append(path)
                else:
                    yield path


def _login_of(folder: Path) -> str:
    """Return whose folder this is on a hub. Root named it, and its learner cannot rename it."""
    real = Path(os.path.realpath(folder))
    return tidy(real.name) if is_class_folder(real.parent) else ""


def _add_login(gathered: Gathered, login: str, path: Path, shown: str) -> None:
    """A login is one learner, whatever name or source its file claims."""
    if path.name == progress.NAME:
        work = _read(path)
        gathered.learners.append(Learner(login, work.exercises, work.practice))
    else:
        note = _("Left out: on a hub, only the progress of the login itself counts.")
        gathered.notes.append((shown, note))


def _progress_files(course_folder: Path) -> Iterator[Path]:
    try:
        everyone = [each for each in Roster(course_folder).everyone() if not each.is_removed]
    except OSError:
        yield course_folder / progress.NAME
        return
    for learner in everyone:
        folder = course_folder / learner.folder.relative_to(learner.course_folder)
        is_real = not (folder.is_symlink() or folder.parent.is_symlink())
        if folder == course_folder or (is_real and os.path.lexists(folder / progress.NAME)):
            yield folder / progress.NAME


def _read(path: Path) -> HandIn:
    """Raises `ValueError` with the note on a file that is left out."""
    if path.name == progress.NAME and not os.path.lexists(path):
        with_nothing = HandIn("", _owner(path), "", _NO_TIME, {})
        return with_nothing if os.access(path.parent, os.X_OK) else _parsed(path, read_text(path))
    if path.is_symlink() or not path.is_file():
        raise ValueError(_("Left out: it is a link or a device, and no file."))
    if path.suffix.lower() == ".zip":
        raise ValueError(_("Left out: unpack this archive into the folder first."))
    if path.stat().st_size > MEGABYTES * MEGABYTE:
        raise ValueError(_("Left out: it is far larger than any hand-in."))
    try:
        text = read_text(path, MEGABYTES)
    except TextError:
        text = ""
    return _parsed(path, text)


def _parsed(path: Path, text: str) -> HandIn:
    is_hand_in = re.search(r'"cardlab"\s*:\s*"hand-in"', text)
    if text.startswith(START) and "<!-- cardlab" in text:
        raise ValueError(_("Left out: it is a page, and not what “Hand in my progress” saves."))
    is_named_so = re.fullmatch(r"(?i)(cardlab-|progress).*\.json", path.name)
    if not (is_hand_in or is_named_so or re.search(r'"exercises"[\s\S]*?"solved"', text[:2000])):
        raise ValueError(_("Left out: it is not a hand-in."))
    try:
        stored = read_json(text.strip("\ufeff\x1a\0 \t\r\n"))
        if is_hand_in:
            work = HandIn.from_stored(stored)
        else:
            done, time = from_stored(stored), path.stat().st_mtime
            saved = datetime.fromtimestamp(time, UTC)
            work = HandIn(
                "", done.name, done.source, saved, done.exercises, done.practice, done.puzzles
            )
    except NewerFormat:
        raise ValueError(_("Left out: it is from a newer cardlab. Update yours.")) from None
    except ValueError:
        raise ValueError(_("Left out: it is damaged. Ask for it again.")) from None
    return replace(work, name=tidy(work.name)[: 2 * learners.LONGEST_NAME] or _owner(path))


def _owner(path: Path) -> str:
    """For progress with no name in it."""
    folder = path.absolute().parent
    if path.name != progress.NAME:
        return tidy(path.stem)
    if folder.parent.name == learners.OTHERS and folder.name.isdecimal() and len(folder.name) < 3:
        return tidy(f"{folder.parents[1].name} {folder.name}")
    return tidy(folder.name)


def _newest(read: dict[str, HandIn], notes: list[tuple[str, str]]) -> dict[str, HandIn]:
    """Progress only grows, so a later hand-in of it holds all of an earlier one."""

    def age(file: str) -> tuple[object, ...]:
        work = read[file]
        effort = sum(each.attempts + each.hints for each in work.exercises.values())
        effort += sum(each.right + each.missed for each in work.practice.values())
        return effort, work.saved, Path(file).name == work.file, -len(file)  # a clock may be wrong

    kept: dict[tuple[str, str], str] = {}
    owners: dict[str, str] = {}
    for file in sorted(read, key=age, reverse=True):
        work = read[file]
        source = work.source or repr((work.exercises, work.practice))
        if (other := kept.setdefault((source, folded(work.name)), file)) != file:
            notes[:] = [note for note in notes if note[0] != file]
            same = N_("Left out: it is a duplicate of {other}.")
            older = N_("Left out: {other} is a later hand-in of the same learner.")
            is_same = (work.exercises, work.practice) == (
                read[other].exercises,
                read[other].practice,
            )
            notes.append((file, say(same if is_same else older, other=other)))
        elif work.source and (other := owners.setdefault(source, file)) != file:
            note = N_("Counted, but it may be the learner of {other} under another name.")
            notes.append((file, say(note, other=other)))
    return {file: read[file] for file in sorted(kept.values())}


def _are_apart(learner: Learner, work: HandIn) -> bool:
    return {*learner.exercises, *learner.practice}.isdisjoint([*work.exercises, *work.practice])


def _add_learners(gathered: Gathered, read: dict[str, HandIn]) -> None:
    """Some phones keep each page's progress apart. Work that overlaps may be two namesakes'."""
    by_name: dict[str, list[Learner]] = {}
    for file, work in read.items():
        namesakes = by_name.setdefault(folded(work.name), [])
        apart = (each for each in namesakes if _are_apart(each, work))
        if learner := next(apart, None):
            learner.exercises |= work.exercises
            learner.practice |= work.practice
            note = N_("Added to the other work of {name}.")
        else:
            name = f"{work.name} ({len(namesakes) + 1})" if namesakes else work.name
            namesakes.append(learner := Learner(name, dict(work.exercises), dict(work.practice)))
            gathered.learners.append(learner)
            note = N_("Listed as {name}: another file has this name and the same exercises.")
            note = note * (len(namesakes) > 1)
        if note:
            gathered.notes.append((file, say(note, name=quoted(learner.name))))
