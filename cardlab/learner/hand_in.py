"""A hand-in is a learner's progress as one file for the teacher. Exported pages write one too."""

import json
import re
import unicodedata
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import groupby

from cardlab.cards import quoted
from cardlab.language import N_, _, say
from cardlab.learner.first_answer import First
from cardlab.learner.learners import checked_name, hub_user
from cardlab.learner.progress_format import (
    Carried,
    Entry,
    LabWork,
    Progress,
    Tally,
    labs_to_stored,
    work_to_stored,
)
from cardlab.learner.roster import Roster
from cardlab.storage.seals import mark_of
from cardlab.storage.stored import read_json
from cardlab.storage.versioned import Format

FILE = "cardlab-{name}.json"
BY_CONTENT = "file:"  # with which the key of a file's content begins


@dataclass(frozen=True)
class HandIn:
    optional_keys = ("practice", "puzzles", "carried", "last", "labs")  # an exported page has none

    file: str  # the name under which it was saved
    name: str
    source: str
    saved: datetime
    exercises: dict[str, Entry]
    practice: dict[str, Tally] = field(default_factory=dict)
    puzzles: dict[str, First] = field(default_factory=dict)
    carried: Carried = field(default_factory=dict)
    last: str = ""  # the learner's place in the course, for another device
    labs: dict[str, LabWork] = field(default_factory=dict)

    @staticmethod
    def of(done: Progress, name: str) -> "HandIn":
        runs = groupby(name, lambda letter: unicodedata.category(letter)[0] in "LMN")
        stem = "-".join("".join(run) for is_word, run in runs if is_word) or done.source
        file, now = FILE.format(name=stem), datetime.now(UTC)
        work = done.exercises, done.practice, done.puzzles, done.carried
        return HandIn(file, name, done.source, now, *work, done.last, done.labs)

    @staticmethod
    def from_stored(stored: object) -> "HandIn":
        """Return the hand-in in parsed JSON, or raise `NewerFormat` or `ValueError`."""
        return FORMAT.parse(stored)

    @property
    def text(self) -> str:
        whose = {"file": self.file, "name": self.name, "source": self.source}
        saved = self.saved.isoformat(timespec="milliseconds")
        work = work_to_stored(self.exercises, self.practice, self.puzzles)
        more = {"carried": self.carried, "last": self.last, "labs": labs_to_stored(self.labs)}
        work |= {key: each for key, each in more.items() if each}
        return json.dumps({**HEADER, **whose, "saved": saved, **work}, indent=1) + "\n"


FORMAT = Format({1: HandIn, 2: HandIn}, ignores_unknown_keys=True)
HEADER = {"cardlab": "hand-in", "format": FORMAT.newest}


def says_hand_in(text: str) -> bool:
    """Tell whether a text is meant to be a hand-in, even if it is damaged."""
    return bool(re.search(r'"cardlab"\s*:\s*"hand-in"', text))


def stored_in(text: str) -> object:
    """Parse a file's JSON, without what editors and transfers put around it."""
    return read_json(text.strip("\ufeff\x1a\0 \t\r\n"))


def key_of_content(stored: object) -> str:
    """Return what every copy of a hand-in shares. It stands in for a source that is missing."""
    return BY_CONTENT + mark_of(json.dumps(stored, sort_keys=True))


def work_of(roster: Roster, typed: str | None) -> HandIn:
    """Return the hand-in of the learner of that name, or else of the one who is at work.

    It only reads. Progress that has no name yet is handed in under the name that was typed.
    """
    if not roster.folder.is_dir():
        raise ValueError(say(N_("There is no folder {folder}."), folder=roster.folder))
    learner = None if typed is None else roster.find(typed)
    done = (learner or roster.current()).progress.peek()
    if done.problem:
        raise ValueError(done.problem)
    known = [label for each, label in roster.labels().items() if each.is_listed]
    # With a file that cannot be read, the name that was typed may be that of its learner.
    are_all_read = not any(each.progress.peek().problem for each in roster.everyone())
    is_own_nameless_work = done.is_begun and not done.name and are_all_read
    if typed is not None and not learner and known and not is_own_nameless_work:
        problem = N_("There is no learner {name} here, only {known}.")
        raise ValueError(say(problem, name=quoted(checked_name(typed)), known=known))
    if not (name := hub_user() or done.name or (typed and checked_name(typed))):
        raise ValueError(_("Say who you are, with --learner NAME."))
    return HandIn.of(done, name)
