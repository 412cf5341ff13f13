"""This holds the legal moves of a turn, of which there may be millions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar, overload

M = TypeVar("M")

_SHOWN = 20
_COUNTED = 1000


class Moves(Sequence[M]):
    """These are moves that are worked out only as far as they are asked for.

    >>> Moves(lambda: ["trail 9H", "9H takes 9C"])
    <2 moves: trail 9H, 9H takes 9C>
    """

    __slots__ = ("_all", "_listing")

    def __init__(self, listing: Callable[[], Iterable[M]]) -> None:
        self._listing = listing
        self._all: tuple[M, ...] | None = None

    def __iter__(self) -> Iterator[M]:
        # `list` asks for the length before the first move, and the moves are then listed once.
        yield from self._listing() if self._all is None else self._all

    def __bool__(self) -> bool:
        return any(True for _move in self)

    def __len__(self) -> int:
        return len(self._listed())

    @overload
    def __getitem__(self, index: int) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[M]: ...
    def __getitem__(self, index: int | slice) -> M | Sequence[M]:
        if self._all is None:
            if not isinstance(index, slice):
                if index >= 0:
                    return tuple(islice(self, index + 1))[index]
            elif index.stop is not None and min(index.start or 0, index.stop, index.step or 0) >= 0:
                return tuple(islice(self, index.stop))[index]
        return self._listed()[index]

    def _listed(self) -> tuple[M, ...]:
        if self._all is None:
            self._all = tuple(self._listing())
        return self._all

    def __repr__(self) -> str:
        moves = self[: _COUNTED + 1]
        if not moves:
            return "<no moves>"
        count = f"over {_COUNTED:,}" if len(moves) > _COUNTED else len(moves)
        shown = ", ".join(map(str, moves[:_SHOWN])) + (", …" if len(moves) > _SHOWN else "")
        return f"<{count} {'move' if count == 1 else 'moves'}: {shown}>"
