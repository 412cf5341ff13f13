"""The words of both games, each with the lesson that teaches it."""

import tomllib
from dataclasses import dataclass

from cardlab.course.parts import TUTORIAL
from cardlab.language import _


@dataclass(frozen=True)
class Term:
    word: str
    meaning: str
    lesson_id: str


def read_glossary() -> list[Term]:
    """A word and its meaning are one text, since “value” alone has more than one translation."""
    by_lesson = tomllib.loads((TUTORIAL / "glossary.toml").read_text("utf-8"))
    return [
        Term(*_(entry).partition(": ")[::2], lesson_id=lesson_id)
        for lesson_id, entries in by_lesson.items()
        for entry in entries
    ]
