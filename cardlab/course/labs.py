"""A lab is a page of Python to run and change. Its comments and marked strings are translated."""

import json
import re
from dataclasses import replace
from pathlib import Path

from cardlab.course.lesson import Lesson, read_lesson
from cardlab.course.parts import Code, Part, Prose, Solution, read_part
from cardlab.course.prose import Block
from cardlab.language import _, current

_STRING = r'"(?:[^"\\\n]|\\.)*"'
# Other strings are matched too, so that a # inside one starts no comment.
_WORDS = re.compile(rf"\b_\((?P<f>f?)(?P<text>{_STRING})\)|{_STRING}|'[^'\n]*'|# (?P<comment>.+)")


class Lab(Lesson):
    def without_python(self) -> Lesson:
        notice = _(
            "A lab is for programming, so it needs a notebook. "
            "To open it, start cardlab without `--app`."
        )
        return replace(self, parts=(Prose(self.summary), Prose(notice)))


def read_lab(path: Path) -> Lab:
    return Lab(**vars(read_lesson(path, _read_part)))


def _read_part(block: Block) -> Part:
    match block.fence:
        case "python":
            return Code(translated(block.text))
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
