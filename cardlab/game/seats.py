"""These are the seats round the table, and what their players are called."""

from collections.abc import Sequence
from typing import TypeAlias, TypeVar

from cardlab.language import N_, _, listed, say

Names: TypeAlias = Sequence[str]
T = TypeVar("T")
ONLOOKER = -1  # the seat of someone who holds no cards


def default_names(players: int, you: int | None = None) -> Names:
    return [
        _("You") if seat == you else say(N_("Player {number}"), number=seat + 1)
        for seat in range(players)
    ]


def side_names(names: Names, sides: int) -> list[str]:
    return [listed(names[side::sides]) for side in range(sides)]


def seats_from(first: int, players: int) -> list[int]:
    """Return every seat once, clockwise."""
    return [(first + step) % players for step in range(players)]


def replaced(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    changed = [*items]
    changed[seat] = item
    return tuple(changed)
