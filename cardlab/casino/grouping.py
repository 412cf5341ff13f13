"""Splitting cards into groups that each add up to one value.

A crowded table has millions of selections, but few distinct counts of values. All searching is
done on those counts, and cards are put back only at the end.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, product
from typing import TypeAlias

from cardlab.cards import Card, Cards, Rank
from cardlab.casino.rules import Rules
from cardlab.casino.values import table_values

Groups: TypeAlias = tuple[Cards, ...]
Values: TypeAlias = tuple[int, ...]  # highest first


def split(cards: Cards, value: int, rules: Rules) -> Groups | None:
    """All of `cards` in groups that each make `value`, or None if that cannot be done."""
    for counted in _countings(cards, rules):
        values = tuple(sorted(counted, reverse=True))
        if sum(values) % value == 0 and (groups := _partition(values, value)) is not None:
            unused = list(zip(counted, cards, strict=True))
            return tuple(tuple(_pop(unused, part) for part in group) for group in groups)
    return None


def has_group(cards: Cards, value: int, rules: Rules) -> bool:
    """Whether some of `cards` add up to `value`."""
    sums = {0}
    for card in cards:
        sums |= {total + part for total in sums for part in table_values(card.rank, rules)}
    return value in sums


def selections(
    loose: Cards, value: int, rules: Rules, played: Card | None = None
) -> Iterator[Iterator[Cards]]:
    """Every choice of loose cards that splits into groups of `value`, along with `played` if any.

    Choices that differ only in their suits come together, since no rule tells them apart.
    """
    supply = Counter(card.rank for card in loose)
    given = Counter([played.rank] if played else [])
    groups = list(_groups_of_ranks(sorted((supply + given).elements()), value, rules))
    seen: set[frozenset[tuple[Rank, int]]] = set()
    stack = [group for group in groups if given <= group] if played else [Counter()]
    while stack:
        chosen = stack.pop()
        if (key := frozenset(chosen.items())) not in seen:
            seen.add(key)
            yield _with_suits(loose, chosen - given)
            rest = supply + given - chosen
            stack += [chosen + group for group in groups if group <= rest]


def _countings(cards: Cards, rules: Rules) -> Iterator[Values]:
    """The values of `cards`, for each number of aces that can count high."""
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
    """Each distinct part of `values` that adds up to `total`, with what it leaves."""
    if total == 0:
        yield (), values
        return
    for index, value in enumerate(values):
        if value <= total and (index == 0 or value != values[index - 1]):
            for part, rest in _subsets(values[index + 1 :], total - value):
                yield (value, *part), values[:index] + rest


def _groups_of_ranks(ranks: Sequence[Rank], total: int, rules: Rules) -> Iterator[Counter[Rank]]:
    if total == 0:
        yield Counter()
        return
    for index, rank in enumerate(ranks):
        if index == 0 or rank != ranks[index - 1]:
            for value in table_values(rank, rules):
                if value <= total:
                    for group in _groups_of_ranks(ranks[index + 1 :], total - value, rules):
                        group[rank] += 1
                        yield group


def _with_suits(loose: Cards, wanted: Counter[Rank]) -> Iterator[Cards]:
    ways = (
        combinations([card for card in loose if card.rank is rank], count)
        for rank, count in wanted.items()
    )
    return (tuple(chain.from_iterable(way)) for way in product(*ways))
