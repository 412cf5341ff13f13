"""Listing the moves of a turn, lazily: a crowded table has millions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations
from typing import TypeVar

from cardlab.cards import Card, Cards, without
from cardlab.casino.building import owned_values, uncovered_value
from cardlab.casino.capturing import clears_any_table
from cardlab.casino.grouping import selections
from cardlab.casino.moves import Capture, MakeBuild, Move, Trail
from cardlab.casino.table import Build, Spread
from cardlab.casino.turn import Turn
from cardlab.casino.values import capture_values, highest_value, table_values

T = TypeVar("T")


def legal_moves(turn: Turn) -> Iterator[Move]:
    for card in turn.hand:
        yield from _distinct(_captures(turn, card))
        if turn.rules.building:
            yield from _distinct(_builds(turn, card))
        if turn.allows(Trail(card)):
            yield Trail(card)


def _captures(turn: Turn, card: Card) -> Iterator[Move]:
    table, rules = turn.table, turn.rules
    capture = partial(Capture, card)
    if clears_any_table(card, rules):
        yield from _allowed(turn, capture, [[table.loose]], table.builds)
    values = capture_values(card, rules)
    if not values:
        pairs = [other for other in table.loose if other.rank is card.rank]
        yield from _allowed(turn, capture, ([each] for each in _subsets(pairs)), ())
    for value in values:
        for builds in _subsets([build for build in table.builds if build.value == value]):
            if _keeps_its_cards(turn, card, builds):
                yield from _allowed(turn, capture, selections(table.loose, value, rules), builds)


def _builds(turn: Turn, card: Card) -> Iterator[Move]:
    table, rules = turn.table, turn.rules
    for value in range(1, highest_value(rules) + 1):
        raisable = [
            (build,)
            for build in table.builds
            if not build.is_multiple and value - build.value in table_values(card.rank, rules)
        ]
        for joining in _subsets([build for build in table.builds if build.value == value]):
            for raised in [(), *raisable]:
                if _keeps_its_cards(turn, card, joining + raised, value):
                    loose = selections(table.loose, value, rules, None if raised else card)
                    make = partial(MakeBuild, card, value)
                    yield from _allowed(turn, make, loose, joining + raised)


def _keeps_its_cards(turn: Turn, card: Card, used: Sequence[Build], *new_values: int) -> bool:
    """Asked first, so as not to go through all the loose cards for a move that is ruled out."""
    left = [build for build in turn.table.builds if build not in used]
    values = {*owned_values(left, turn.seat), *new_values}
    return uncovered_value(values, without(turn.hand, [card]), turn.rules) is None


def _allowed(
    turn: Turn,
    make: Callable[[Cards], Move],
    families: Iterable[Iterable[Cards]],
    builds: tuple[Build, ...],
) -> Iterator[Move]:
    """The moves of each family of loose cards, judged by the first of the family."""
    for family in families:
        moves = (make(part.cards) for loose in family if (part := Spread(loose, builds)))
        if (first := next(moves, None)) and turn.allows(first):
            yield first
            yield from moves


def _subsets(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    return chain.from_iterable(combinations(items, size) for size in range(len(items) + 1))


def _distinct(moves: Iterable[Move]) -> Iterator[Move]:
    """An ace can reach the same move at both its values."""
    seen: set[Move] = set()
    for move in moves:
        if move not in seen:
            seen.add(move)
            yield move
