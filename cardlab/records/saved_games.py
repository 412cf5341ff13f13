"""These are games that are open to be read and annotated, and the files in which they are kept."""

import hashlib
import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from cardlab.cards import quoted
from cardlab.game import ONLOOKER, Move, Names
from cardlab.language import N_, _, cause_of, say
from cardlab.records.files import SUFFIX, dump, read_file
from cardlab.records.grammar.translation import language_of
from cardlab.records.reading import loads
from cardlab.records.record import Note, Record
from cardlab.records.summary import linked
from cardlab.records.tree import Moment
from cardlab.records.writing import dumps
from cardlab.storage.errors import TextError, cannot_read
from cardlab.storage.folders import first_free, home, hyphenated, numbered
from cardlab.storage.typed import tidy

TO_OPEN = "CARDLAB_REPLAY"  # set by `cardlab replay` to its file
LONGEST_NAME = 60


def folder() -> Path:
    return home() / "games"


def saved_folders() -> list[Path]:
    """JupyterLab uploads a file beside the notebooks, so those count too."""
    return [folder(), home()]


def saved_files() -> list[Path]:
    return games_in(*saved_folders())


def games_in(*folders: Path) -> list[Path]:
    """Return the files of games in some folders, the newest first."""
    paths = (path for place in folders for path in place.glob("[!.]*"))
    games = [path for path in paths if path.suffix.lower() == SUFFIX and path.is_file()]
    return sorted(games, key=lambda path: (-path.stat().st_mtime, path))


@dataclass(frozen=True)
class Snapshot:
    """This is a study as plain data."""

    rounds: list[str]  # each in the notation
    round: int  # the place of the last change: a round, and the moves that lead there
    moves: list[str]
    path: str | None  # of the file that was opened, from the course folder if it lies there
    digest: str | None  # of that file, if it may be written over
    seen_from: int | None


class Study:
    """A study is some rounds, each of which grows into a tree when it is first looked at.

    If the last is still being played, `seen_from` is the seat whose cards its table shows, or
    `ONLOOKER` where several people share the screen.
    """

    def __init__(self, records: Sequence[Record], seen_from: int | None = None) -> None:
        self.seen_from = seen_from
        self.rounds = list(records)  # as they were opened, but for their headers
        self.errors: list[TextError] = []
        self.path: Path | None = None
        self.language: str | None = None  # of the file, if it was opened or saved in one
        self.is_changed = False
        self.on_change: Callable[[], None] = lambda: None  # called after saving too
        self.last_change: tuple[int, Moment] | None = None  # in which round, and where
        self._roots: dict[int, Moment] = {}
        self._texts: dict[int, str] = {}  # so that a letter typed does not rewrite a whole match
        self._digest: str | None = None  # of what may be written over

    @staticmethod
    def open(path: Path) -> "Study":
        """Open as much as can be read, or raise `ValueError` if that is nothing."""
        try:
            reading = read_file(path)
            study = Study(reading.records or reading.whole())
            study._digest = None if reading.errors else _digest_of(path)
        except OSError as error:
            raise ValueError(cannot_read(path, error)) from None
        study.errors, study.path = reading.errors, path.absolute()
        language = language_of(reading.lines)
        study.language = None if language == "en" else language  # cardlab's own files are English
        for mistake in study.errors:
            mistake.path = Path(path.name)  # the panel has no room for the folders
        return study

    @staticmethod
    def from_snapshot(snapshot: Snapshot) -> "Study":
        """Return the study of a snapshot, or raise `ValueError` if that is damaged."""
        study = Study(linked(record for text in snapshot.rounds for record in loads(text)))
        study.seen_from = snapshot.seen_from
        if study.seen_from not in (None, ONLOOKER, *range(len(study.rounds[-1].start.hands))):
            raise ValueError
        study.path = (home() / snapshot.path).absolute() if snapshot.path else None
        study._digest, study.is_changed = snapshot.digest, True
        moment = study.root(snapshot.round)
        for move in snapshot.moves:
            moment = moment.after(moment.state.play(move).move) or moment
        study.last_change = snapshot.round, moment
        return study

    def snapshot(self) -> Snapshot:
        for index in range(len(self.rounds)):
            if index not in self._texts:
                self._texts[index] = dumps(self._record(index))
        index, moment = self.last_change or (0, self.root(0))
        texts = [self._texts[each] for each in range(len(self.rounds))]
        moves = [*map(str, moment.moves())]
        return Snapshot(texts, index, moves, self._place, self._digest, self.seen_from)

    def take_over(self, draft: "Study") -> None:
        """Become a draft of this game. A game at a table may have been played on since."""
        played = [] if self.path or self.rounds[0].id else self.rounds
        if len(draft.rounds) > len(self.rounds):
            self.seen_from = draft.seen_from
        self.rounds, self._roots, self._texts = draft.rounds, draft._roots, {}
        self.last_change, self._digest, self.is_changed = draft.last_change, draft._digest, True
        for index, record in enumerate(played):
            if index == len(self.rounds):
                self.rounds.append(record)
            elif self.rounds[index].start == record.start:
                self.root(index).promote([each.move for each in record.states[1:] if each.move])

    def snapshot_with(self, start: Moment, moves: list[Move]) -> Snapshot:
        """Return the snapshot of a copy to which a line of play has been added."""
        index = self._round_of(start)
        copy = Study([self._record(index)])
        added = copy.graft(copy.root(0), [*start.moves(), *moves]).last
        snapshot = self.snapshot()
        snapshot.rounds[index] = dumps(copy._record(0))
        return replace(snapshot, round=index, moves=[*map(str, added.moves())])

    @property
    def origin(self) -> str:
        """Return what tells this game from others, however it is annotated or played on."""
        first = self.rounds[0]
        return self._place or first.id + dumps(Record(first.start.changed(totals=()), ()))

    def records(self) -> list[Record]:
        """Return the rounds as they now stand, with every change."""
        return [*map(self._record, range(len(self.rounds)))]

    def root(self, index: int) -> Moment:
        if index not in self._roots:
            self._roots[index] = Moment.of(self.rounds[index])
        return self._roots[index]

    def annotate(self, moment: Moment, **parts: Any) -> None:
        if (note := replace(moment.note, **parts)) != moment.note:
            moment.note = note
            self.note_change(moment)

    def graft(self, start: Moment, moves: list[Move]) -> Moment:
        size = len([*start.walk()])
        first = start.graft(moves)
        if len([*start.walk()]) > size:
            self.note_change(first)
        else:
            self.on_change()  # a draft of these moves is no longer needed
        return first

    def prune(self, fork: Moment, moment: Moment) -> None:
        """Remove a move and all that follows, and any question that asked for it."""
        if not moment.starts_side:
            fork.note = replace(fork.note, questions=())
        fork.children.remove(moment)
        self.note_change(fork)

    def change_header(self, index: int, **parts: Any) -> None:
        if any(getattr(self.rounds[index], key) != parts[key] for key in parts):
            self.rounds[index] = replace(self.rounds[index], **parts)
            self.note_change(self.root(index))

    def rename(self, rounds: Sequence[int], names: Names, notes: Mapping[Moment, Note]) -> None:
        """Change the players and the notes that name them in one step, so that they agree."""
        for moment, note in notes.items():
            moment.note = note
        for index in rounds:
            self.rounds[index] = replace(self.rounds[index], names=names)
        self._texts.clear()
        self.note_change(self.root(rounds[0]))

    def note_change(self, moment: Moment) -> None:
        index = self._round_of(moment)
        self._texts.pop(index, None)
        self.is_changed, self.last_change = True, (index, moment)
        self.on_change()

    def free_name(self, title: str) -> str:
        if self.path and self._digest is not None:
            return self.path.stem
        stem = hyphenated(title.lower())[: LONGEST_NAME - 5] or "game"
        return first_free(numbered(self._path_for(stem))).stem

    def save(self, name: str, language: str = "en") -> Path:
        """Only the file that was opened whole, and has not changed since, is ever replaced."""
        path = self._path_for(name)
        records = self.records()
        try:
            self._check_is_free(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            dump(records, path, language=language)
            self._digest = _digest_of(path)
        except OSError as error:
            problem = N_("The game cannot be saved in {folder}: {cause}.")
            raise ValueError(say(problem, folder=path.parent, cause=cause_of(error))) from None
        self.path, self.is_changed, self.errors, self.language = path, False, [], language
        self.on_change()
        return path

    @property
    def _place(self) -> str | None:
        """A course folder may be moved, or carried on a stick."""
        if self.path and self.path.is_relative_to(home().absolute()):
            return self.path.relative_to(home().absolute()).as_posix()
        return str(self.path) if self.path else None

    def _record(self, index: int) -> Record:
        record = self.rounds[index]
        return self._roots[index].record(record) if index in self._roots else record

    def _round_of(self, moment: Moment) -> int:
        root = moment.past()[0]
        return next(index for index, each in self._roots.items() if each is root)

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
        elif self._digest is None:
            problem = N_("Parts of {name} could not be read, and saving over it would lose them.")
        elif _digest_of(path) != self._digest:
            problem = N_("{name} has been changed since you opened it.")
        else:
            return
        raise ValueError(say(problem, name=quoted(path.name)) + " " + _("Choose another name."))


def _digest_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
