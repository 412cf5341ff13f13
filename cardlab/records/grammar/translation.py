"""This rewrites a text that cardlab wrote, with the keys and the verbs of another language."""

import re

from cardlab.records.grammar import keys
from cardlab.records.grammar.dictionary import OWN_LANGUAGE, dictionaries, spellings
from cardlab.records.grammar.reader import Reader
from cardlab.records.lines import Line
from cardlab.records.names import split_names
from cardlab.records.vocabulary import whole_vocabulary

_FORMAT = 3  # the first that has other languages


def languages() -> list[str]:
    """Return the languages in which a record can be written."""
    return [*dictionaries()]


def language_of(source: list[str]) -> str:
    """Return the language of a text's line “Game:”."""
    lines = Reader().lines(source, 1)
    typed = next((line.typed.lower() for line in lines if line.key == "game"), "")
    speak = (each for each in languages() if typed in spellings(each, "keys").get("game", ()))
    return next(speak, OWN_LANGUAGE)


def translated(text: str, language: str) -> str:
    """Return the text in a language. A line that would not read back the same stays English.

    >>> print(translated("Format: 2\\nTable: 9♣\\n\\nAna: 9♥ takes 9♣  # It takes all.", "id"))
    Format: 3
    Meja: 9♣
    <BLANKLINE>
    Ana: 9♥ tangkap 9♣  # It takes all.
    """
    if language not in languages():
        raise ValueError(f"There is no language {language!r}. Use {', '.join(languages())}.")
    if language == OWN_LANGUAGE:
        return text
    reader, words, rows = Reader(), _Words(language), []
    for row in text.split("\n"):
        meant = reader.canonical(line := Line.read(row, 0))
        if (other := words.row(row, line)) != row:
            read = reader.canonical(Line.read(other, 0))
            row, meant = (other, read) if read == meant else (row, meant)
        reader.note(meant)
        rows.append(re.sub(r"^Format: [12]$", f"Format: {_FORMAT}", row))
    return "\n".join(rows)


class _Words:
    def __init__(self, language: str) -> None:
        self._language, self._vocabulary = language, whole_vocabulary()

    def row(self, row: str, line: Line) -> str:
        indent = row[: len(row) - len(row.lstrip())]
        if not self._vocabulary.is_key(line.key):
            moves, hash_sign, comment = row.partition("#")
            name, colon, moves = moves.rpartition(":")
            return name + colon + self._move(moves) + hash_sign + comment
        if line.key == "names" and any(map(self._is_a_key, split_names(line.text))):
            return row  # under an English key, such a name is never taken for a key
        return indent + str(Line(self._label(line), self._value(line)))

    def _is_a_key(self, name: str) -> bool:
        return bool(keys.canonical_key(name, self._vocabulary))

    def _label(self, line: Line) -> str:
        stem = keys.stem(line.key)
        word, rest = self._word(stem, "keys"), line.label[len(stem) :]
        if stem == "if":
            rest = " " + self._word(rest.strip(), "values", "if")
        return (word.capitalize() if line.label[0].isupper() else word) + self._move(rest)

    def _value(self, line: Line) -> str:
        if keys.content(line.key) == "move":
            move, by, owner = line.text.partition(" by ")
            return self._move(move + by) + owner
        if line.key == "options":
            pairs = (option.partition(" = ") for option in keys.split_options(line.text))
            return ", ".join(
                self._word(name, "options") + equals + self._word(value, "values", "options")
                for name, equals, value in pairs
            )
        return self._word(line.text, "values", line.key)

    def _move(self, text: str) -> str:
        return re.sub(r"\b[a-z]+\b", lambda word: self._word(word[0], "moves"), text)

    def _word(self, word: str, *table: str) -> str:
        return next(iter(spellings(self._language, *table).get(word, ())), word)
