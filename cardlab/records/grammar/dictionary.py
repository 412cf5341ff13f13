"""This looks up the words of the notation, which each language lists in a file of its own."""

import re
import tomllib
from functools import cache
from typing import Any

from cardlab.language import DATA

OWN_LANGUAGE = "en"


@cache
def dictionaries() -> dict[str, dict[str, Any]]:
    paths = sorted((DATA / "tutorial" / "notation").glob("*.toml"))
    return {path.stem: tomllib.loads(path.read_text("utf-8")) for path in paths}


def spellings(language: str, *table: str) -> dict[str, list[str]]:
    """Return how a language spells each of the notation's words in one table."""
    found = dictionaries()[language]
    for name in table:
        found = found.get(name, {})
    return found


@cache
def meanings(*table: str) -> dict[str, str]:
    """Return the notation's word for each spelling of any language.

    >>> meanings("keys")["meja"], meanings("values", "pass")["kiri"]
    ('table', 'left')
    """
    return {
        spelling: word
        for language in dictionaries()
        for word, others in spellings(language, *table).items()
        for spelling in (word, *others)
    }


@cache
def words_for(kind: str) -> tuple[str, ...]:
    """Return the small words of one kind, such as “and”, in all languages."""
    found = (spellings(language, "words").get(kind, []) for language in dictionaries())
    return tuple(word for each in found for word in each)


def any_word(kind: str) -> str:
    """Return a pattern for the small words of one kind."""
    return f"(?:{'|'.join(map(re.escape, words_for(kind)))})"


@cache
def contents() -> dict[str, str]:
    """Return what follows each key: cards, a move, a seat, points or prose."""
    return {key: kind for kind, keys in spellings(OWN_LANGUAGE, "holds").items() for key in keys}


@cache
def keys_with_values() -> frozenset[str]:
    return frozenset(key for language in dictionaries() for key in spellings(language, "values"))
