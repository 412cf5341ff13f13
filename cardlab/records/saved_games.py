"""Games that are open to be read and annotated, and the files in which they are kept."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardlab.cards import quoted
from cardlab.game import Move
from cardlab.language import N_, _, cause_of, say
from cardlab.records.files import SUFFIX, dump, read_file
from cardlab.records.record import Record
from cardlab.records.tree import Moment
from cardlab.storage.errors import TextError, cannot_read
from cardlab.storage.folders import first_free, home, hyphenated, numbered
from cardlab.storage.typed import tidy

TO_OPEN = "CARDLAB_REPLAY"  # set by `cardlab replay` to its file
LONGEST_NAME = 60


def folder() -> Path:
    return home() / "games"


def saved_files() -> list[Path]:
    """The newest first. JupyterLab uploads a file beside the notebooks, so those count too."""
    paths = (path for place in (folder(), home()) for path in place.glob("[!.]*"))
    games = [path for path in paths if path.suffix.lower() == SUFFIX and path.is_file()]
    return sorted(games, key=lambda path: (-path.stat().st_mtime, path))


class Study:
    """Some rounds, each of which grows into a tree when it is first looked at."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.rounds = list(records)  # as they were opened, but for their headers
        self.errors: list[TextError] = []
        self.path: Path | None = None
        self.is_changed = False
        self._roots: dict[int, Moment] = {}
        self._stored: bytes | None = None  # what may be written over

    @staticmethod
    def open(path: Path) -> "Study":
        """As much as can be read. Raises `ValueError` if that is nothing."""
        try:
            reading = read_file(path)
            study = Study(reading.records or reading.whole())
            study._stored = None if reading.errors else path.read_bytes()
        except OSError as error:
            raise ValueError(cannot_read(path, error)) from None
        study.errors, study.path = reading.errors, path.absolute()
        for mistake in study.errors:
            mistake.path = Path(path.name)  # the panel has no room for the folders
        return study

    def root(self, index: int) -> Moment:
        if index not in self._roots:
            self._roots[index] = Moment.of(self.rounds[index])
        return self._roots[index]

    def annotate(self, moment: Moment, **parts: Any) -> None:
        note = replace(moment.note, **parts)
        self.is_changed |= note != moment.note
        moment.note = note

    def graft(self, start: Moment, moves: list[Move]) -> Moment:
        size = len([*start.walk()])
        first = start.graft(moves)
        self.is_changed |= len([*start.walk()]) > size
        return first

    def prune(self, fork: Moment, moment: Moment) -> None:
        """Remove a move and all that follows, and any question that asked for it."""
        if not moment.starts_side:
            self.annotate(fork, questions=())
        fork.children.remove(moment)
        self.is_changed = True

    def change_header(self, index: int, **parts: Any) -> None:
        self.is_changed |= any(getattr(self.rounds[index], key) != parts[key] for key in parts)
        self.rounds[index] = replace(self.rounds[index], **parts)

    def free_name(self, title: str) -> str:
        if self.path and self._stored is not None:
            return self.path.stem
        stem = hyphenated(title.lower())[: LONGEST_NAME - 5] or "game"
        return first_free(numbered(self._path_for(stem))).stem

    def save(self, name: str) -> Path:
        """Only the file that was opened whole, and has not changed since, is ever replaced."""
        path = self._path_for(name)
        records = [
            self._roots[index].record(record) if index in self._roots else record
            for index, record in enumerate(self.rounds)
        ]
        try:
            self._check_is_free(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            dump(records, path)
            self._stored = path.read_bytes()
        except OSError as error:
            problem = N_("The game cannot be saved in {folder}: {cause}.")
            raise ValueError(say(problem, folder=path.parent, cause=cause_of(error))) from None
        self.path, self.is_changed, self.errors = path, False, []
        return path

    def _path_for(self, name: str) -> Path:
        name = re.sub(f"(?i){re.escape(SUFFIX)}$", "", tidy(name))
        if self.path and name == self.path.stem:
            return self.path
        if not 0 < len(name) <= LONGEST_NAME or re.search(r'^\.|[/\\:*?"<>|]', name):
            problem = N_("A file name has 1 to {most} letters, and none of {signs}")
            raise ValueError(say(problem, most=LONGEST_NAME, signs='/ \\ : * ? " < > |'))
        return folder() / f"{name}{SUFFIX}"

    def _check_is_free(self, path: Path) -> None:
        if not os.path.lexists(path):
            return
        if path != self.path:
            problem = N_("There is already a file called {name}.")
        elif self._stored is None:
            problem = N_("Parts of {name} could not be read, and saving over it would lose them.")
        elif path.read_bytes() != self._stored:
            problem = N_("{name} has been changed since you opened it.")
        else:
            return
        raise ValueError(say(problem, name=quoted(path.name)) + " " + _("Choose another name."))
