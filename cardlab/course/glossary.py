"""The glossary has the words of the games, each with the lesson that teaches it."""

from dataclasses import dataclass

from cardlab.course.tutorial import read_toml
from cardlab.language import _


@dataclass(frozen=True)
class Term:
    word: str
    meaning: str
    lesson_id: str


def read_glossary() -> list[Term]:
    """Return the terms. Each is translated with its meaning, as “value” alone is ambiguous."""
    return [
        Term(*_(entry).partition(": ")[::2], lesson_id=lesson_id)
        for lesson_id, entries in read_toml("glossary").items()
        for entry in entries
    ]
