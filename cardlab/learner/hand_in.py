"""A learner's progress as one file for the teacher. Exported pages write the same."""

import json
import unicodedata
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from itertools import groupby

from cardlab.learner.progress_format import (
    Damaged,
    Entry,
    NewerFormat,
    Progress,
    Tally,
    read_entries,
    read_tallies,
)

FORMAT = 1
HEADER = {"cardlab": "hand-in", "format": FORMAT}
FILE = "cardlab-{name}.json"


@dataclass(frozen=True)
class HandIn:
    file: str  # the name under which it was saved
    name: str
    source: str
    saved: datetime
    exercises: dict[str, Entry]
    practice: dict[str, Tally] = field(default_factory=dict)

    @staticmethod
    def of(done: Progress, name: str) -> "HandIn":
        runs = groupby(name, lambda letter: unicodedata.category(letter)[0] in "LMN")
        stem = "-".join("".join(run) for is_word, run in runs if is_word) or done.source
        file, now = FILE.format(name=stem), datetime.now(UTC)
        return HandIn(file, name, done.source, now, done.exercises, done.practice)

    @staticmethod
    def from_stored(stored: object) -> "HandIn":
        """Raises `ValueError` if it is damaged."""
        match stored:
            case {"format": int(version)} if version > FORMAT:
                raise NewerFormat
            case {
                "format": 1,
                "file": str(file),
                "name": str(name),
                "source": str(source),
                "saved": str(saved),
                "exercises": entries,
                **rest,
            }:
                time = datetime.fromisoformat(saved)
                time = time if time.tzinfo else time.replace(tzinfo=UTC)
                practice = read_tallies(rest.get("practice", {}))  # a page has none
                return HandIn(file, name, source, time, read_entries(entries), practice)
        raise Damaged

    @property
    def text(self) -> str:
        stored = {**HEADER, **asdict(self), "saved": self.saved.isoformat(timespec="milliseconds")}
        return json.dumps(stored, indent=1) + "\n"
