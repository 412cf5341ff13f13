"""Puzzles draw on chance that is the same on every machine."""

import random
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TypeVar

from cardlab.cards import shuffled

T = TypeVar("T")


class SeededRandom:
    """It is built on `random()` alone, the one method that every version of Python keeps."""

    def __init__(self, seed: str) -> None:
        self._rng = random.Random(seed)

    def roll(self) -> float:
        return self._rng.random()

    def one_of(self, items: Sequence[T]) -> T:
        return items[int(self.roll() * len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        bounds = [*accumulate(weights)]
        mark = self.roll() * bounds[-1]
        return next(item for item, bound in zip(items, bounds, strict=True) if mark < bound)

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        return shuffled(items, self._rng)
