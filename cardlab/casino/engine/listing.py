"""This lists the moves of a turn lazily, as a crowded table has millions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, combinations, islice
from typing import TypeVar

from cardlab.cards import Card, Cards, without
from cardlab.casino.engine.building import owned_values, uncovered_value
from cardlab.casino.engine.capturing import clears_any_table, leaves_something
from cardlab.casino.engine.moves import Capture, MakeBuild, Move, Trail
from cardlab.casino.engine.selections import Selections
from cardlab.casino.engine.table import Build, Spread
from cardlab.casino.engine.turn import Turn
from cardlab.casino.engine.values import build_values, capture_values, table_values

T = TypeVar("T")


def legal_moves(turn: Turn, most: int | None = None) -> Iterator[Move]:
    """Yield the moves. `most` limits the captures of each card, and the builds of each value."""
    selections = Selections(turn.table.loose, turn.rules)
    for card in turn.hand:
        yield from islice(_distinct(_captures(turn, card, selections)), most)
        kept = {
            value
            for other in turn.hand
            if other is not card
            for value in capture_values(other, turn.rules)
        }
        for value in sorted(kept.intersection(build_values(turn.rules))):
            yield from islice(_distinct(_builds(turn, card, value, selections)), most)
        if turn.allows(Trail(card)):
            yield Trail(card)


def _captures(turn: Turn, card: Card, selections: Selections) -> Iterator[Move]:
    table, rules = turn.table, turn.rules

    def may_leave(left: Cards) -> bool:
        return not (rules.must_capture and leaves_something(card, left, rules))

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
                loose = selections.families(value, may_leave=may_leave)
                yield from _allowed(turn, capture, loose, builds)


def _builds(turn: Turn, card: Card, value: int, selections: Selections) -> Iterator[Move]:
    builds, steps = turn.table.builds, table_values(card.rank, turn.rules)
    raisable = [(each,) for each in builds if not each.is_multiple and value - each.value in steps]
    for raised in [*raisable, ()]:
        # Builds that join have the same value, so they do not change what must be kept.
        if _keeps_its_cards(turn, card, raised, value):
            for joining in _subsets([build for build in builds if build.value == value]):
                loose = selections.families(value, None if raised else card)
                yield from _allowed(turn, partial(MakeBuild, card, value), loose, joining + raised)


def _keeps_its_cards(turn: Turn, card: Card, used: Sequence[Build], *new_values: int) -> bool:
    """This is asked first, to spare going through the loose cards for a move that is ruled out."""
    left = [build for build in turn.table.builds if build not in used]
    values = {*owned_values(left, turn.seat), *new_values}
    return uncovered_value(values, without(turn.hand, [card]), turn.rules) is None


def _allowed(
    turn: Turn,
    make: Callable[[Cards], Move],
    families: Iterable[Iterable[Cards]],
    builds: tuple[Build, ...],
) -> Iterator[Move]:
    """Yield the moves of each family of loose cards, judged by the first of the family."""
    for family in families:
        moves = (make(part.cards) for loose in family if (part := Spread(loose, builds)))
        if (first := next(moves, None)) and turn.allows(first):
            yield first
            yield from moves


def _subsets(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    return chain.from_iterable(combinations(items, size) for size in range(len(items), -1, -1))


def _distinct(moves: Iterable[Move]) -> Iterator[Move]:
    """An ace can reach the same move at both its values."""
    seen: set[Move] = set()
    for move in moves:
        if move not in seen:
            seen.add(move)
            yield move
