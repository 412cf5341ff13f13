"""Unsaved annotations are stored at each change, so that none dies with the kernel."""

import hashlib
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from cardlab.game import Move
from cardlab.language import N_, cause_of, date_and_time, say
from cardlab.records.reading import loads
from cardlab.records.saved_games import Snapshot, Study
from cardlab.records.summary import title_of
from cardlab.records.tree import Moment
from cardlab.storage.shared import ChangedElsewhere, SharedFile
from cardlab.storage.versioned import Format, NewerFormat, cause_of_failure

FORMAT = Format({1: Snapshot}, ignores_unknown_keys=True)
FOLDER = "drafts"


@dataclass(frozen=True)
class Draft:
    """A stored draft's file is named after the game that it is about."""

    path: Path

    def reopen(self) -> "DraftKeeper":
        """Open the draft, or raise a `ValueError` that says why it cannot be read."""
        file = SharedFile(self.path, FORMAT)
        try:
            study = Study.from_snapshot(_checked(file.read()))
        except (OSError, NewerFormat) as error:
            problem = N_("This draft cannot be read: {cause}.")
            raise ValueError(say(problem, cause=cause_of_failure(error))) from None
        except ValueError:
            raise ValueError(say(N_("{file} is damaged."), file=self.path)) from None
        return DraftKeeper(self.path.parent, study, file)

    def title(self) -> str:
        """Return the title of its game, and when it was last changed."""
        try:
            first = loads(_checked(FORMAT.read(self.path)).rounds[0])[0]
            changed = datetime.fromtimestamp(self.path.stat().st_mtime)
        except (OSError, ValueError, NewerFormat):
            return self.path.name
        return f"{title_of(first)}, {date_and_time(changed)}"

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)


class Drafts:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / FOLDER

    def all(self) -> list[Draft]:
        return self._newest_first("[!.]*.json")

    def of(self, study: Study) -> list[Draft]:
        return self._newest_first(f"{_stem(study)}-*.json") if self._folder.is_dir() else []

    def keeper(self, study: Study) -> "DraftKeeper":
        return DraftKeeper(self._folder, study, None)

    def _newest_first(self, pattern: str) -> list[Draft]:
        times = {}
        for path in self._folder.glob(pattern):
            with suppress(OSError):  # another page has just saved it
                times[path] = path.stat().st_mtime_ns
        return [Draft(path) for path in sorted(times, key=times.__getitem__, reverse=True)]


class DraftKeeper:
    """A keeper stores a study at each change until it is saved, and replaces no other draft."""

    def __init__(self, folder: Path, study: Study, file: SharedFile[Snapshot] | None) -> None:
        self.study, self._folder, self._file = study, folder, file
        self.problem = ""  # what the learner must be told
        study.on_change = self.keep

    def take_up(self, draft: Draft) -> None:
        """Go on with an earlier draft of the same game. Raises what `Draft.reopen` does."""
        earlier = draft.reopen()
        self._file = earlier._file
        self.study.take_over(earlier.study)

    @property
    def is_at_risk(self) -> bool:
        return bool(self.problem) and self.study.is_changed

    def keep(self) -> None:
        if self.study.is_changed:
            self._store(self.study.snapshot())
        else:
            self._drop()

    def keep_with(self, start: Moment, moves: list[Move]) -> None:
        """Store the study as it would be with moves that are still being played in."""
        if not moves:
            self.keep()
            return
        with suppress(ValueError):  # a line too deep, which is refused when it is added
            self._store(self.study.snapshot_with(start, moves))

    def _store(self, snapshot: Snapshot) -> None:
        if not self._file:
            name = f"{_stem(self.study)}-{secrets.token_hex(4)}.json"
            self._file = SharedFile(self._folder / name, FORMAT)
        try:
            self._file.write(snapshot)
            self.problem = ""
        except ChangedElsewhere:  # both pages' notes are kept, as two drafts
            self._file = None
            self._store(snapshot)
        except OSError as error:
            problem = N_("These changes are lost when cardlab stops: {cause}.")
            self.problem = say(problem, cause=cause_of(error))

    def _drop(self) -> None:
        if self._file:
            with suppress(ChangedElsewhere, OSError):
                self._file.remove()
        self._file, self.problem = None, ""


def _stem(study: Study) -> str:
    return hashlib.sha256(study.origin.encode(errors="replace")).hexdigest()[:12]


def _checked(snapshot: Snapshot | None) -> Snapshot:
    if not (snapshot and 0 <= snapshot.round < len(snapshot.rounds)):
        raise ValueError
    return snapshot
