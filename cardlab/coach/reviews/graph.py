"""The graph shows the expected points, turn by turn, and up is always good."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, pairwise
from math import ceil, floor

from cardlab.coach.reviews.judging import Review
from cardlab.coach.reviews.words import outlook
from cardlab.draw.picture import to_svg
from cardlab.draw.scene import Point
from cardlab.draw.shapes import Group, Path, Shape, Text, circle, outline
from cardlab.language import N_, _, number, say

WIDTH, HEIGHT = 440, 270  # small, so that its letters can still be read on a phone
LEFT, RIGHT, TOP, BOTTOM = 50, 404, 36, 198
INK, GRID = "currentColor", "rgba(128,128,128,0.3)"  # at home in light and dark
BLUE, ORANGE, GREEN = "#2b8fd0", "#c85a0c", "#2da468"
LETTERS = 14
_DIAMOND = Path("M 0 -6 L 6 0 L 0 6 L -6 0 Z", GREEN)


@dataclass(frozen=True)
class Graph:
    """A graph is a picture, with its words in the language of the moment."""

    shapes: tuple[Shape, ...]
    title: str

    @property
    def svg(self) -> str:
        return to_svg(self.shapes, WIDTH, HEIGHT, self.title)


def graph_data(review: Review) -> Graph:
    """Return the graph of a review that is done and has at least one turn."""
    plot = _Plot(review)
    shapes = (*plot.scale(), *plot.turn_numbers(), *plot.line(), *plot.mistakes())
    return Graph(shapes, say(N_("A graph of expected points. {outlook}"), outlook=outlook(review)))


def _ticks(values: list[float]) -> range:
    """Return a few whole numbers that take in the values, and zero."""
    low, high = min(0, *values), max(2, *values)
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= 5 * step)
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def _stroke(start: Point, end: Point, colour: str, width: float = 1) -> Path:
    return Path(outline("M", *start, "L", *end), stroke=colour, width=width)


class _Plot:
    def __init__(self, review: Review) -> None:
        self._review = review
        self._values = [turn.expected for turn in review.turns]
        self._values += [] if review.result is None else [float(review.result)]
        missed = [each.appraisal.points(each.better) for _turn, each in review.costliest]
        self._ticks = _ticks(self._values + missed)

    def scale(self) -> Iterator[Shape]:
        top, bottom = _("↑ Better: more points"), _("↓ Worse: fewer points")
        if self._review.rules.fewer_is_better:
            top, bottom = _("↑ Better: fewer points"), _("↓ Worse: more points")
        yield Text(top, 4, TOP - 20, LETTERS, INK, bold=True, anchor="start")
        yield Text(bottom, 4, HEIGHT - 8, LETTERS, INK, bold=True, anchor="start")
        for tick in self._ticks:
            y = self._y(tick)
            yield _stroke((LEFT - 12, y), (RIGHT + 12, y), GRID)
            yield Text(number(tick), LEFT - 18, y + 5, LETTERS, INK, anchor="end")

    def turn_numbers(self) -> Iterator[Shape]:
        turns, y = len(self._review.turns), BOTTOM + 43
        is_over = self._review.result is not None
        for at in range(0, turns, ceil(turns / 9)):
            if not is_over or self._x(at) < RIGHT - 36:
                yield Text(str(at + 1), self._x(at), y, LETTERS, INK)
        if is_over:
            yield Text(_("Result"), RIGHT, y, LETTERS, INK)
        yield Text(_("Your turns →"), WIDTH - 4, HEIGHT - 8, LETTERS, INK, anchor="end")

    def line(self) -> Iterator[Shape]:
        places = [(self._x(at), self._y(value)) for at, value in enumerate(self._values)]
        yield from (_stroke(start, end, BLUE, 2.5) for start, end in pairwise(places))
        yield from (Path(circle(x, y, 3.5), BLUE) for x, y in places)

    def mistakes(self) -> Iterator[Shape]:
        for place, (turn, mistake) in enumerate(self._review.costliest, 1):
            x, y = self._x(turn.number - 1), self._y(turn.expected)
            missed = self._y(mistake.appraisal.points(mistake.better))
            yield _stroke((x, missed), (x, y), GREEN, 1.5)
            yield Group((_DIAMOND,), x, missed)
            yield Path(circle(x, y, 4.5), ORANGE)
            yield Path(circle(x, y + 16, 10), ORANGE)  # below, so that it hides neither mark
            yield Text(str(place), x, y + 21, LETTERS, "#fff", bold=True)

    def _x(self, at: int) -> float:
        return LEFT + (RIGHT - LEFT) * at / max(len(self._values) - 1, 1)

    def _y(self, value: float) -> float:
        share = (value - self._ticks[0]) / (self._ticks[-1] - self._ticks[0])
        return TOP + (BOTTOM - TOP) * (share if self._review.rules.fewer_is_better else 1 - share)
