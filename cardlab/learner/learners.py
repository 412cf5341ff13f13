"""Each learner has a folder that holds all that is theirs.

The first learner's is the course folder itself, and the others' are learners/2, learners/3, …
"""

import os
from dataclasses import dataclass
from pathlib import Path

from cardlab.language import N_, say
from cardlab.learner import bookmark, drafts, finished
from cardlab.learner.progress import ProgressFile
from cardlab.learner.settings import SettingsFile
from cardlab.storage.typed import tidy

LONGEST_NAME = 60
OTHERS = "learners"
SCORES = "scores"  # the sheets of games with real cards
HABITS = "habits"  # the latest rounds, with the mistakes in them
REMOVED = "removed.txt"  # in the folder of a learner who is off the list


@dataclass(frozen=True)
class Learner:
    course_folder: Path
    folder: Path

    @property
    def number(self) -> int:
        return 1 if self.folder == self.course_folder else int(self.folder.name)

    @property
    def progress(self) -> ProgressFile:
        return ProgressFile(self.folder)

    @property
    def settings(self) -> SettingsFile:
        return SettingsFile(self.folder)

    @property
    def finished(self) -> finished.FinishedGames:
        return finished.FinishedGames(self.folder)

    @property
    def drafts(self) -> drafts.Drafts:
        return drafts.Drafts(self.folder)

    def bookmark(self, name: str) -> bookmark.Bookmark:
        return bookmark.Bookmark(self.folder, name)

    @property
    def is_removed(self) -> bool:
        return os.path.lexists(self.folder / REMOVED)

    @property
    def has_games(self) -> bool:
        folders = bookmark.FOLDER, finished.FOLDER, drafts.FOLDER, SCORES, HABITS
        return any(any((self.folder / each).glob("*")) for each in folders)

    @property
    def is_unused(self) -> bool:
        """Return whether a newcomer can have this folder, and find nobody's work in it."""
        done = self.progress.peek()
        return not (done.name or done.is_begun or done.problem or self.has_games or self.is_removed)

    @property
    def is_listed(self) -> bool:
        return not (self.is_removed or self.is_unused)


def hub_user() -> str:
    """Return the login on a hub, where it says who is learning, and elsewhere nothing."""
    return os.environ.get("JUPYTERHUB_USER", "")


def checked_name(typed: str) -> str:
    if not 0 < len(name := tidy(typed)) <= LONGEST_NAME:
        raise ValueError(say(N_("Type a name of 1 to {most} letters."), most=LONGEST_NAME))
    return name
