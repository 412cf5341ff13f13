"""This adds a teacher's files to a class's folder, and tells what became of each."""

import os
import re
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path

from cardlab.cards import quoted
from cardlab.classroom.people.archives import is_archive
from cardlab.classroom.people.decisions import FILE_NAME
from cardlab.language import N_, cause_of, say, say_count
from cardlab.storage.atomic import write_bytes
from cardlab.storage.folders import home, place_for
from cardlab.storage.text import MEGABYTE
from cardlab.storage.versioned import MEGABYTES

MOST_BYTES = MEGABYTES * MEGABYTE  # as many as the report reads of a file
USUAL_FOLDER = "hand-ins"


def class_folder(typed: str) -> Path:
    """Return the folder of a class's hand-ins. A bare name lies in the course folder."""
    name = typed.strip().strip("\"'")  # Windows copies a path with quotation marks
    return home() / os.path.expanduser(name or USUAL_FOLDER)  # noqa: PTH111 (~x stays as it is)


@dataclass
class Upload:
    """This counts the files that were chosen at one time."""

    folder: Path
    added: int = 0
    there_already: int = 0
    problems: list[str] = field(default_factory=list)

    def take(self, name: str, size: int, data: bytes | None) -> None:
        """Add a file. There is no `data` if the browser held it back, or could not read it."""
        if size > MOST_BYTES and is_archive(name):
            problem = N_(
                "{name} was not added: it is over {most} MB. Copy it into {folder} yourself, "
                "or type its path as the folder."
            )
            self.problems.append(
                say(problem, name=quoted(name), most=MEGABYTES, folder=self.folder)
            )
        elif name.lstrip(".").lower() == FILE_NAME:
            problem = N_("{name} was not added: it holds decisions about who is who, and no work.")
            self.problems.append(say(problem, name=quoted(name)))
        elif size > MOST_BYTES:
            problem = N_("{name} was not added: it is over {most} MB, far more than any hand-in.")
            self.problems.append(say(problem, name=quoted(name), most=MEGABYTES))
        elif data is None:
            problem = N_("{name} was not added: the browser could not read it.")
            self.problems.append(say(problem, name=quoted(name)))
        else:
            try:
                self._store(name, data)
            except OSError as error:
                problem = N_("{name} was not added: {cause}.")
                self.problems.append(say(problem, name=quoted(name), cause=cause_of(error)))

    @property
    def summary(self) -> str:
        added = say_count(
            "{count} file added to {folder}.",
            "{count} files added to {folder}.",
            self.added,
            folder=self.folder,
        )
        there = say_count(
            "{count} file was there already.",
            "{count} files were there already.",
            self.there_already,
        )
        return f"{added} {there}" if self.there_already else added

    def _store(self, name: str, data: bytes) -> None:
        """Store it beside any other file of that name, since two learners may have one name."""
        self.folder.mkdir(parents=True, exist_ok=True)
        first = self.folder / (re.sub(r'[/\\:*?"<>|\0]', "-", name).lstrip(".") or "file")
        others = (first.with_stem(f"{first.stem} ({number})") for number in count(1))
        if (path := place_for(data, chain([first], others))).exists():
            self.there_already += 1
        else:
            write_bytes(path, data)
            self.added += 1
