"""A lab is a page of Python to run and change. Its comments and marked strings are translated."""

import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardlab.course.lesson import Lesson, read_lesson
from cardlab.course.parts import Code, Hint, Part, Prose, Solution, read_part
from cardlab.course.prose import Block
from cardlab.course.tutorial import TUTORIAL
from cardlab.language import _, current

ENTRY = "lab-tournament/entry"  # the task whose answer is the learner's bot

_CHECK = re.compile(r'(?m)^lab\.check\("([a-z-]+)"')
_STRING = r'"(?:[^"\\\n]|\\.)*"'
# Other strings are matched too, so that a # inside one starts no comment.
_WORDS = re.compile(rf"\b_\((?P<f>f?)(?P<text>{_STRING})\)|{_STRING}|'[^'\n]*'|# (?P<comment>.+)")


@dataclass(frozen=True)
class Task:
    id: str  # that of its lab, a slash, and its name
    starter: str
    hints: tuple[str, ...]  # in Markdown
    solution: str


class Lab(Lesson):
    @property
    def task_ids(self) -> list[str]:
        return [f"{self.id}/{name}" for name in _task_names(self.id)]

    @property
    def tasks(self) -> dict[str, Task]:
        """Return the tasks by name. Each is a cell that ends in a check, and the help after it."""
        tasks: dict[str, Task] = {}
        starter, hints = "", list[str]()
        for part in self.parts:
            match part:
                case Code(python):
                    starter, hints = python, []
                case Hint(markdown):
                    hints.append(markdown)
                case Solution(python):
                    (name,) = _CHECK.findall(starter)
                    tasks[name] = Task(f"{self.id}/{name}", starter, (*hints,), python)
        return tasks

    def without_python(self) -> Lesson:
        notice = _(
            "A lab is for programming, so it needs a notebook. "
            "To open it, start cardlab without `--app`."
        )
        return Lesson(self.id, self.title, self.summary, (), (Prose(self.summary), Prose(notice)))


def read_lab(path: Path) -> Lab:
    return Lab(**vars(read_lesson(path, _read_part)))


@cache
def _task_names(lab_id: str) -> list[str]:
    """Find them by a quick look, since the map needs nothing else of a lab."""
    text = (TUTORIAL / "labs" / f"{lab_id}.md").read_text("utf-8")
    return [*dict.fromkeys(_CHECK.findall(text))]


def _read_part(block: Block) -> Part:
    match block.fence:
        case "python":
            return Code(translated(block.text))
        case "hint":
            return Hint(_(block.text))
        case "solution":
            return Solution(translated(block.text))
    return read_part(block)


def translated(python: str) -> str:
    """Return code as a learner sees it, with plain strings in place of `_("…")`.

    >>> print(translated('print("# 1", _(f"{n} rounds"))  # Count.'))
    print("# 1", f"{n} rounds")  # Count.
    """

    def words(found: re.Match[str]) -> str:
        if found["text"]:
            return found["f"] + json.dumps(_(json.loads(found["text"])), ensure_ascii=False)
        if found["comment"]:
            return "# " + " ".join(_(found["comment"]).split())
        return found[0]

    return _WORDS.sub(words, python.replace('language="en"', f'language="{current()}"'))
