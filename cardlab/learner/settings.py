"""A learner's language, and how they want tables shown, are kept beside their progress."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from cardlab.language import N_, cause_of, languages, say
from cardlab.storage.versioned import Format, NewerFormat

NAME = "settings.json"
SLOWNESS = {"normal": 1, "slow": 2.5, "off": 0}  # how many times as long an animation takes


@dataclass(frozen=True)
class _Format1:
    four_colours: bool = False
    animation: Annotated[str, lambda speed: speed in SLOWNESS] = "normal"
    in_words: bool = False


@dataclass(frozen=True)
class Settings(_Format1):
    language: str = ""  # none until they have chosen one


FORMAT = Format[_Format1]({1: _Format1, 2: Settings}, ignores_unknown_keys=True)
_unsaved: dict[Path, Settings] = {}  # they hold in this kernel, though their file cannot be written


class SettingsFile:
    def __init__(self, folder: Path) -> None:
        self._path = folder / NAME

    def load(self) -> Settings:
        """Return the settings, or the usual ones if the file cannot be read: `save` says why."""
        try:
            return _unsaved.get(self._path) or Settings(**vars(FORMAT.read(self._path)))
        except (OSError, ValueError, NewerFormat):
            return Settings()

    @property
    def language(self) -> str | None:
        """Return the language that was chosen, if there is still a course in it."""
        return chosen if (chosen := self.load().language) in languages() else None

    def save(self, settings: Settings) -> str:
        """Save the settings. Return what the learner must be told, if they will not last."""
        try:
            if os.path.lexists(self._path):
                FORMAT.read(self._path)  # what we cannot read, we do not replace
            FORMAT.write(self._path, settings)
        except OSError as error:
            problem = say(N_("This holds on this page only: {cause}."), cause=cause_of(error))
        except (ValueError, NewerFormat):
            text = N_("This holds on this page only, as {file} is damaged or from a newer cardlab.")
            problem = say(text, file=NAME)
        else:
            _unsaved.pop(self._path, None)
            return ""
        _unsaved[self._path] = settings
        return problem
