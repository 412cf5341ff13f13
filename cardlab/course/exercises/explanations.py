"""The `if`, `else` and `then` lines of a goal are tied to moves by their labels."""

import re
from dataclasses import dataclass

from cardlab.language import _
from cardlab.records.lines import Line

ALWAYS = "then always"
_LABEL = re.compile(r"(?i)(?:(else|then)|if (.+?))(?:,? after (.+))?")


@dataclass(frozen=True)
class Explanation:
    """An explanation is an author's words for one turn, or for one way to the goal."""

    kind: str  # if, else or then
    move: str  # the wrong one, in an `if` line
    after: tuple[str, ...]  # the learner's moves before it; none if it is for the written solution
    text: str
    line: Line  # as it stands in the file


def is_explanation(line: Line) -> bool:
    return bool(_LABEL.fullmatch(line.label))


def read_explanation(line: Line) -> Explanation:
    """Read a line for which `is_explanation` holds.

    >>> read_explanation(Line("if trail QS after trail 3H; trail 2C", "Too late.")).after
    ('trail 3h', 'trail 2c')
    """
    found = _LABEL.fullmatch(line.key)
    assert found is not None
    after = tuple(move.strip() for move in found[3].split(";")) if found[3] else ()
    return Explanation(found[1] or "if", found[2] or "", after, _(line.text), line)
