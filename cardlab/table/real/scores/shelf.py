"""Where score sheets are kept. A learner's are files, which several tabs may have open."""

from contextlib import suppress
from pathlib import Path
from typing import Protocol

from cardlab.language import N_, _, say
from cardlab.learner.learners import SCORES, Learner
from cardlab.storage.folders import numbered
from cardlab.storage.shared import ChangedElsewhere, SharedFile
from cardlab.storage.versioned import NewerFormat, cause_of_failure
from cardlab.table.real.scores.sheet import FORMAT, Sheet


class Shelf(Protocol):
    """One sheet is in hand at a time."""

    def sheets(self) -> dict[str, Sheet]:
        """Return all that can be read, by their keys."""

    def notices(self) -> list[str]:
        """Say what the last list left out, or will leave out."""

    def take(self, key: str | None) -> Sheet | None:
        """Take a sheet in hand. If there is none by that key, the next to be kept is new."""

    def keep(self, sheet: Sheet) -> None:
        """Store the sheet in hand. Raises `OSError` or `ChangedElsewhere`."""

    def news(self) -> Sheet | None:
        """Return the sheet in hand, if it has been changed elsewhere."""


class FileShelf:
    def __init__(self, learner: Learner) -> None:
        self._folder = learner.folder / SCORES
        self._file: SharedFile[Sheet] | None = None
        self._unread: list[str] = []

    def sheets(self) -> dict[str, Sheet]:
        found, self._unread = {}, []
        for path in sorted(self._folder.glob("[!.]*.json")):
            try:
                (sheet := FORMAT.read(path)).check()
                found[path.name] = sheet
            except (OSError, NewerFormat) as error:
                self._leave_out(path, f"{cause_of_failure(error)}.")
            except ValueError as error:
                self._leave_out(path, str(error) or _("It is not a score sheet."))
        return found

    def notices(self) -> list[str]:
        return self._unread

    def take(self, key: str | None) -> Sheet | None:
        self._file = None
        if key:
            file = SharedFile(self._folder / key, FORMAT)
            with suppress(OSError, ValueError, NewerFormat):  # the file is then left as it is
                if sheet := file.read():
                    sheet.check()
                    self._file = file
                    return sheet
        return None

    def keep(self, sheet: Sheet) -> None:
        if self._file:
            self._file.write(sheet)
            return
        self._folder.parent.mkdir(parents=True, exist_ok=True)
        day = sheet.begun.astimezone().date()
        for path in numbered(self._folder / f"{sheet.game}-{day}.json"):
            if not path.exists():
                with suppress(ChangedElsewhere):  # another tab has just taken the name
                    (file := SharedFile(path, FORMAT)).write(sheet)
                    self._file = file
                    return

    def news(self) -> Sheet | None:
        return self.take(self._file.path.name) if self._file and self._file.has_changed else None

    def _leave_out(self, path: Path, cause: str) -> None:
        problem = N_("{file} was left out: {cause}")
        self._unread.append(say(problem, file=f"{SCORES}/{path.name}", cause=cause))
