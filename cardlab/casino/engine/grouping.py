"""This splits cards into groups that each add up to one value.

A crowded table has millions of selections, but few distinct counts of values. All searching is
done on those counts, and cards are put back only at the end.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import TypeAlias

from cardlab.cards import Card, Cards
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.values import table_values

Groups: TypeAlias = tuple[Cards, ...]
Values: TypeAlias = tuple[int, ...]  # highest first


def split(cards: Cards, value: int, rules: Rules) -> Groups | None:
    """Return all of `cards` in groups that each make `value`, or None if that cannot be done."""
    for counted in _countings(cards, rules):
        values = tuple(sorted(counted, reverse=True))
        if sum(values) % value == 0 and (groups := _partition(values, value)) is not None:
            unused = list(zip(counted, cards, strict=True))
            return tuple(tuple(_pop(unused, part) for part in group) for group in groups)
    return None


def has_group(cards: Cards, value: int, rules: Rules) -> bool:
    """Return whether some of `cards` add up to `value`."""
    sums = 1  # bit n is set if some of the cards so far make n
    for card in cards:
        before = sums
        for part in table_values(card.rank, rules):
            sums |= before << part
    return bool(sums >> value & 1)


def forget() -> None:
    """Drop what is remembered of earlier searches, so that a benchmark starts cold."""
    _partition.cache_clear()


def _countings(cards: Cards, rules: Rules) -> Iterator[Values]:
    """Return the values of `cards`, for each number of aces that can count high."""
    options = [table_values(card.rank, rules) for card in cards]
    return iter({tuple(sorted(each)): each for each in product(*options)}.values())


def _pop(unused: list[tuple[int, Card]], value: int) -> Card:
    return unused.pop([each for each, _card in unused].index(value))[1]


@lru_cache(maxsize=50_000)
def _partition(values: Values, total: int) -> tuple[Values, ...] | None:
    if not values:
        return ()
    first, rest = values[0], values[1:]
    for others, remaining in _subsets(rest, total - first):
        if (groups := _partition(remaining, total)) is not None:
            return ((first, *others), *groups)
        # One card that completes the group can be swapped with any cards of the same sum.
        if len(others) == 1:
            break
    return None


def _subsets(values: Values, total: int) -> Iterator[tuple[Values, Values]]:
    """Yield each distinct part of `values` that adds up to `total`, with what it leaves."""
    if total == 0:
        yield (), values
        return
    for index, value in enumerate(values):
        if value <= total and (index == 0 or value != values[index - 1]):
            for part, rest in _subsets(values[index + 1 :], total - value):
                yield (value, *part), values[:index] + rest
