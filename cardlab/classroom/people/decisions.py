"""What a teacher decided about a class is remembered from one report to the next."""

import os
import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from cardlab.classroom.hub import is_class_folder
from cardlab.classroom.people.finding import login_of
from cardlab.language import N_, say
from cardlab.storage.folders import home, hyphenated
from cardlab.storage.locks import locked
from cardlab.storage.seals import mark_of
from cardlab.storage.typed import tidy
from cardlab.storage.versioned import Format, NewerFormat

FILE_NAME = "who-is-who.json"
_SERIES_KEPT = 10  # a report of an older one is no longer replaced


@dataclass
class Decisions:
    """A key stands for a source, for a part of one, or for a place on the class list."""

    class_list: list[str] = field(default_factory=list)
    joined: list[list[str]] = field(default_factory=list)  # the keys of each one learner
    apart: list[list[str]] = field(default_factory=list)  # keys that are of different learners
    names: dict[str, str] = field(default_factory=dict)  # the teacher's, by key
    split_sources: list[str] = field(default_factory=list)  # each name in these is a learner
    split_files: list[str] = field(default_factory=list)  # each of these is a source by itself
    accepted_names: dict[str, list[str]] = field(default_factory=dict)  # one learner's, by key
    removed: list[str] = field(default_factory=list)  # the ids of files
    first_of_name: dict[str, str] = field(default_factory=dict)  # whose label has no code
    reports: dict[str, list[str]] = field(default_factory=dict)  # the sources in each series

    def regroup(self, keys: Collection[str], groups: list[list[str]]) -> None:
        """Take these keys from their groups, and add new groups."""
        rest = ([key for key in group if key not in keys] for group in self.joined)
        self.joined = [group for group in (*rest, *groups) if len(group) > 1]

    def series_for(self, sources: set[str]) -> str:
        """Return the series of reports that these sources continue, or else begin one."""
        continued = (name for name, earlier in self.reports.items() if sources >= {*earlier})
        series = max(continued, key=lambda name: len(self.reports[name]), default="")
        series = series or secrets.token_hex(8)
        others = [each for each in self.reports.items() if each[0] != series]
        self.reports = dict([*others[-_SERIES_KEPT:], (series, sorted(sources))])
        return series


FORMAT = Format({1: Decisions})


class DecisionsFile:
    """The file lies in the class's folder, to move with it, or failing that in the teacher's."""

    def __init__(self, folder: Path) -> None:
        real = folder.resolve()
        name = f"{hyphenated(real.name)[:40]}-{mark_of(real)[:8]}.json"
        self.path = self._first = home() / "classroom" / "classes" / name
        # On a hub, the folders are root's and the learners'.
        if folder.is_dir() and not (
            is_class_folder(folder) or login_of(folder) or self.path.exists()
        ):
            self._first = folder / FILE_NAME
            self.path = self._first if os.access(folder, os.W_OK) else self.path

    def read(self) -> Decisions:
        """Return the decisions. Damage is a `ValueError`, as a report without them is wrong."""
        path = self.path if self.path.exists() else self._first
        try:
            if os.path.lexists(path) and (path.is_symlink() or not path.is_file()):
                raise ValueError(path)
            return _tidied(FORMAT.read(path))
        except (FileNotFoundError, NotADirectoryError):
            return Decisions()
        except NewerFormat:
            problem = N_("{path} is from a newer cardlab. Update yours.")
        except ValueError:
            problem = N_(
                "{path} is damaged. It holds the class list and who is who. "
                "Put back a copy, or delete it to begin again."
            )
        raise ValueError(say(problem, path=path))

    @contextmanager
    def changing(self) -> Iterator[Decisions]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with locked(self.path):
            before = asdict(decisions := self.read())
            yield decisions
            if asdict(decisions) != before:
                FORMAT.write(self.path, decisions)


def _tidied(decisions: Decisions) -> Decisions:
    """Tidy the names, which a teacher may have edited in the file."""
    decisions.class_list = [*filter(None, map(tidy, decisions.class_list))]
    decisions.names = {key: tidy(name) for key, name in decisions.names.items()}
    return decisions
