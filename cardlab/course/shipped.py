"""The shipped pages are UTF-8, are all written alike and are proved by tests, so a glance does."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from cardlab.cards import words
from cardlab.course.front_matter import read_front_matter
from cardlab.course.lesson import Lesson, read_lesson
from cardlab.course.parts import UnreadParts
from cardlab.language import _

_TABLE = re.compile(r"\n```(cards|guided|compare)\n(?:(?!```).*\n)*?Id: (\S+)")


def glance_at(path: Path, read: Callable[[Path], Lesson] | None = None) -> Lesson:
    """Return the page, whose parts are read only when they are needed."""
    text = path.read_text("utf-8")
    top = {key: line.text for key, line in read_front_matter(text.split("\n"))[0].items()}
    kinds = tables_in(path)
    parts = UnreadParts(
        lambda: (read(path) if read else read_lesson(path, text=text)).parts,
        [table_id for table_id, kind in kinds.items() if kind != "compare"],
        is_test=top.get("aids") == "no" and "cards" in kinds.values(),
    )
    teaches, games = (tuple(words(top.get(key, ""))) for key in ("teaches", "games"))
    return Lesson(top["id"], _(top["title"]), _(top.get("summary", "")), teaches, parts, games)


@cache
def tables_in(path: Path) -> dict[str, str]:
    """Return the kind of each table's block, by the table's id."""
    return {table_id: kind for kind, table_id in _TABLE.findall(path.read_text("utf-8"))}
