"""This tells whether two names may be one person's. It only ever leads to a question."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from cardlab.storage.typed import folded


def alike_pairs(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield the alike pairs. For speed, only words that begin or end alike are compared."""
    earlier: dict[str, list[str]] = defaultdict(list)
    for name in dict.fromkeys(names):
        words, _numbers = _parts(name)
        ends = sorted({end for word in words for end in (f"{word[:3]}-", f"-{word[-3:]}")})
        for other in dict.fromkeys(other for end in ends for other in earlier[end]):
            if are_alike(name, other):
                yield other, name
        for end in ends:
            earlier[end].append(name)


def are_alike(one: str, other: str) -> bool:
    """Tell whether one name is the other in short, in another order, or with a slip.

    >>> are_alike("Tika", "Kartika Sari"), are_alike("M. Rizky", "muhammad.rizki")
    (True, True)
    >>> are_alike("Ana Putri", "Ana Lestari"), are_alike("Dewi", "Dedi")
    (False, False)
    """
    (words, numbers), (others, other_numbers) = _parts(one), _parts(other)
    if not (words and others) or (numbers and other_numbers and numbers != other_numbers):
        return False
    is_same = "".join(words) == "".join(others)
    return is_same or _is_short_for(words, others) or _is_short_for(others, words)


def _is_short_for(short: tuple[str, ...], full: tuple[str, ...]) -> bool:
    unused, has_a_whole_word = [*full], False
    for word in sorted(short, key=len, reverse=True):
        fitting = [each for each in unused if _fits(word, each, len(short) > 1)]
        if not fitting:
            return False
        unused.remove(match := word if word in fitting else fitting[0])
        has_a_whole_word |= min(len(word), len(match)) > 2 or (word == match and len(word) > 1)
    return has_a_whole_word


def _fits(word: str, full: str, has_company: bool) -> bool:
    if full.startswith(word) or (len(word) > 3 and full.endswith(word)):
        return True
    if has_company and len(full) == 1:
        return word.startswith(full)
    is_long = max(len(word), len(full)) > (3 if has_company else 4)
    return is_long and not _with_a_letter_less(word).isdisjoint(_with_a_letter_less(full))


@lru_cache(maxsize=10_000)
def _with_a_letter_less(word: str) -> frozenset[str]:
    return frozenset({word, *(word[:at] + word[at + 1 :] for at in range(len(word)))})


@lru_cache(maxsize=10_000)
def _parts(name: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the words with no accents, and apart from them such as “12” and “7B”."""
    letters = unicodedata.normalize("NFKD", folded(name).replace("'", ""))
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    number = r"\d+(?:[a-z]\b)?"
    words = re.findall(r"[^\W\d_]+", re.sub(number, " ", bare))
    return tuple(words), tuple(re.findall(number, bare))
