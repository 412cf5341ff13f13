"""How a learner wants the tables shown, in settings.json beside their progress."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path

from cardlab.language import N_, cause_of, say
from cardlab.learner import learners
from cardlab.storage.atomic import write_text
from cardlab.storage.stored import read_json
from cardlab.storage.text import read_text

FORMAT = 1
NAME = "settings.json"
SLOWNESS = {"normal": 1, "slow": 2.5, "off": 0}  # how many times as long an animation takes


@dataclass(frozen=True)
class Settings:
    four_colours: bool = False
    animation: str = "normal"
    in_words: bool = False


_unsaved: dict[Path, Settings] = {}  # they hold in this kernel, though their file cannot be written


def load() -> Settings:
    """The usual ones where the file cannot be read: `save` says why."""
    path = learners.current() / NAME
    try:
        return _unsaved.get(path) or _read(path)
    except (OSError, ValueError):
        return Settings()


def save(settings: Settings) -> str:
    """What the learner must be told, if the settings will not last."""
    path = learners.current() / NAME
    try:
        if os.path.lexists(path):
            _read(path)  # what we cannot read, we do not replace
        write_text(path, json.dumps({"format": FORMAT, **asdict(settings)}, indent=1) + "\n")
    except OSError as error:
        problem = say(N_("This holds on this page only: {cause}."), cause=cause_of(error))
    except ValueError:
        problem = N_("This holds on this page only, as {file} is damaged or from a newer cardlab.")
        problem = say(problem, file=NAME)
    else:
        _unsaved.pop(path, None)
        return ""
    _unsaved[path] = settings
    return problem


def _read(path: Path) -> Settings:
    match read_json(read_text(path)):
        case {
            "format": 1,
            "four_colours": bool(four),
            "animation": str(speed),
            "in_words": bool(words),
        } if speed in SLOWNESS:
            return Settings(four, speed, words)
    raise ValueError
