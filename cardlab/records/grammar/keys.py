"""This reads a line that has a key: the key in any language, and the value that suits it."""

import re
from collections.abc import Container
from functools import lru_cache

from cardlab.records.grammar.dictionary import contents, keys_with_values, meanings
from cardlab.records.grammar.phrases import canonical_cards, canonical_move
from cardlab.records.names import split_comment
from cardlab.records.vocabulary import Vocabulary

_NUMBERED = re.compile(r"(\D+?) ?(\d{1,3})")
_PLAIN_CARDS = re.compile("(?:(?:10|[2-9TJQKA])[♣♦♥♠CDHS](?: |$)|x(?: |$))*+")
_LONGEST_KEY = 3  # in words


@lru_cache(256)
def stem(key: str) -> str:
    """Return “hand” for “hand 2”, and “if” for “if Q♠”."""
    first = key.partition(" ")[0]
    if first == "if" or (first.rstrip(",") in ("then", "else") and " after " in key):
        return first.rstrip(",")
    return key.rstrip("0123456789").rstrip()


@lru_cache(256)
def content(key: str) -> str:
    return contents().get(stem(key), "")


@lru_cache(256)
def canonical_key(label: str, vocabulary: Vocabulary) -> str:
    """Return the notation's own label for a key of any language, or nothing if it is no key."""
    if vocabulary.is_key(label.lower()):
        return vocabulary.spaced(label)
    keys, numbered = meanings("keys"), _NUMBERED.fullmatch(label.lower())
    first, _space, rest = label.partition(" ")
    if label.lower() in keys:
        key = keys[label.lower()]
    elif numbered and numbered[1] in keys:
        key = f"{keys[numbered[1]]} {numbered[2]}"
    elif keys.get(first.lower()) in ("if", "then", "else"):
        key = f"{keys[first.lower()]} {re.sub('^[^ ]+', _move_word, rest)}"
        key = f"if {rest}" if key.startswith("if ") else key
    else:
        return ""
    if not vocabulary.is_key(key.lower()):
        return ""
    return key.capitalize() if vocabulary.is_header_key(key) or key == "score" else key


def _move_word(word: re.Match[str]) -> str:
    return meanings("moves").get(word[0].lower(), word[0])


def without_colon(text: str, vocabulary: Vocabulary) -> tuple[str, str] | None:
    """Return the key and the value of a header's line that lacks its colon, as in “Meja 5♦”."""
    parts = text.split(" ", _LONGEST_KEY)
    for cut in range(len(parts) - 1, 0, -1):
        typed, value = " ".join(parts[:cut]).lower(), " ".join(parts[cut:]).removeprefix("= ")
        if not (key := meanings("keys").get(typed)):
            continue
        if found := vocabulary.without_colon.fullmatch(f"{key} {value}"):
            return typed + found[1][len(key) :], found[2]
        if key not in ("if", "winner") and value.lower().rstrip(".") in meanings("values", key):
            return typed, value
    return None


def canonical_label(label: str, names: Container[str]) -> str:
    """Return a label such as “if K ♥ takes K ♣”, in which there may be moves."""
    first, _space, answer = label.partition(" ")
    if not answer or stem(label.lower()) not in ("if", "then", "else") or answer in names:
        return label
    changed = meanings("values", "if").get(answer.lower(), answer)
    changed = answer if changed == answer.lower() else changed
    return f"{first} {canonical_move(changed).replace(' ;', ';')}".rstrip()


def canonical_value(key: str, text: str, names: Container[str]) -> str:
    """Return what follows a key in the notation's own form. A comment after it is kept."""
    kind = content(key)
    if kind == "prose" or key in ("id", "names", "fact") or _PLAIN_CARDS.fullmatch(text):
        return text
    value, comment = split_comment(f" {text}")
    if kind == "seat" or (key == "winner" and value in names):
        return text
    changed = value if value.count(".") == 3 else value.removesuffix(".").rstrip()
    if kind == "cards":
        changed = canonical_cards(changed)
    elif kind == "move":
        changed = _move_and_owner(changed)
    elif key == "options":
        changed = ", ".join(map(_option, split_options(changed)))
    elif key in keys_with_values():
        changed = meanings("values", key).get(changed.lower(), changed)
    elif key.startswith(("goal", "try")):
        return text
    if changed.lower() == value.lower():
        return text
    return f"{changed} # {comment}" if comment else changed


def split_options(text: str) -> list[str]:
    """A comma between digits is a decimal one."""
    return [part.strip() for part in re.split(r";|,(?!\d)|(?<!\d),", text.rstrip(",; "))]


def _option(text: str) -> str:
    name, equals, value = (part.strip() for part in text.partition("="))
    name = meanings("options").get(re.sub("[_-]", " ", name.lower()), name)
    value = meanings("values", "options").get(value.lower(), value)
    return f"{name} {equals} {value}".strip()


def _move_and_owner(text: str) -> str:
    """What follows “by” is a name, even if it is also a card's."""
    parts = text.split(" ")
    owned = (at for at, word in enumerate(parts) if meanings("moves").get(word.lower()) == "by")
    if (at := next(owned, None)) is None:
        return canonical_move(text)
    return " ".join([canonical_move(" ".join(parts[:at])), "by", *parts[at + 1 :]])
