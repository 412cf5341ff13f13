"""The lines of a score sheet explain the points."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

Points: TypeAlias = Fraction | int


@dataclass(frozen=True)
class ScoreLine:
    """This is one source of points in a round, with a count and the points for each side."""

    title: str  # not yet translated
    paid: Literal["each", "most", "once"]
    worth: Points
    counts: Sequence[int]

    @property
    def points(self) -> tuple[Points, ...]:
        if self.paid != "most":
            return tuple(self.worth * count for count in self.counts)
        most = max(self.counts)
        alone = self.counts.count(most) == 1
        return tuple(self.worth if alone and count == most else 0 for count in self.counts)
