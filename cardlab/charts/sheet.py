"""A chart is laid out from top to bottom on white paper, which suits a dark theme too."""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil, floor, log10

from cardlab.draw.picture import to_svg
from cardlab.draw.scene import Point
from cardlab.draw.shapes import Group, Path, Shape, Text, box, outline
from cardlab.draw.tags import shortened, text_width
from cardlab.pages.rendering import render

WIDTH, EDGE = 360, 12  # narrow, so that its letters can still be read on a phone
LETTERS, LINE = 14, 19
INK, GRID = "#222", "#ddd"
_ROOM = WIDTH - 2 * EDGE
_MOST_LINES = 3  # of one text
_KEY = 26  # the room for a sample in the legend


@dataclass(frozen=True, repr=False)
class Chart:
    """A chart is a picture, with its figures as text for whoever cannot see it."""

    _svg: str
    _text: str

    def __repr__(self) -> str:
        return self._text

    def _repr_svg_(self) -> str:
        return self._svg

    def _repr_html_(self) -> str:
        """Jupyter gives an SVG no text alternative, and hides one that it does not trust."""
        data = base64.b64encode(self._svg.encode()).decode()
        return str(render("chart", data=data, text=self._text))


class Scale:
    """A scale has round ticks that take in all the values, and says where a value lies."""

    def __init__(
        self, values: Sequence[float], most_steps: int = 5, is_whole: bool = False
    ) -> None:
        low, high = min(values), max(values)
        if high - low <= max(1e-9 * abs(high), 1e-100):
            spread = max(1, abs(high) / 10)
            low, high = low - spread, high + spread
        least = max((high - low) / most_steps, 1 if is_whole else 0)
        step = round_step(least)
        self.ticks = [each * step for each in range(floor(low / step), ceil(high / step) + 1)]
        self.labels = [written(each, 12) for each in self.ticks]
        self.ends = 0.0, 1.0

    @property
    def widest(self) -> float:
        return max(text_width(label, LETTERS) for label in self.labels)

    def __call__(self, value: float) -> float:
        start, end = self.ends
        return start + (end - start) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


class Sheet:
    def __init__(self, title: str) -> None:
        self.shapes: list[Shape] = []
        self.y: float = EDGE  # the top of what comes next
        self._words = [title]
        self.write(title, is_bold=True)

    def write(self, text: str, is_bold: bool = False, is_centred: bool = False) -> None:
        for line in _wrapped(text):
            x = WIDTH / 2 if is_centred else EDGE
            self.y += LINE
            self.shapes.append(
                Text(
                    line, x, self.y - 5, LETTERS, INK, is_bold, "middle" if is_centred else "start"
                )
            )

    def tell(self, label: str, figures: str) -> None:
        """Add a line to the text alternative. It has no words but the user's, in any language."""
        self._words.append(": ".join(filter(None, [label, figures])))

    def axes(
        self, across: Scale, up: Scale, x_label: str, y_label: str, height: float = 170
    ) -> None:
        """Draw a grid with its labels, and fit the scales to it."""
        if y_label:
            self.tell("↑", y_label)
        self.write(y_label)
        top, left = self.y + 12, EDGE + up.widest + 8
        self.y, up.ends = top + height, (top + height, top)
        self.fit(across, left)
        for tick, label in zip(up.ticks, up.labels, strict=True):
            self.shapes.append(
                stroke([(across.ends[0], up(tick)), (across.ends[1], up(tick))], GRID)
            )
            self.shapes.append(Text(label, left - 8, up(tick) + 5, LETTERS, INK, anchor="end"))
        self.x_axis(across, x_label)

    def fit(self, across: Scale, left: float = 0) -> None:
        """Leave room for the half of a tick's label that juts out at either end."""
        margin = min(EDGE + across.widest / 2, WIDTH / 4)
        across.ends = max(left, margin), WIDTH - margin

    def x_axis(self, across: Scale, label: str) -> None:
        left, right = across.ends
        self.shapes.append(stroke([(left, self.y), (right, self.y)], INK))
        gap = (right - left) / (len(across.ticks) - 1)
        every = ceil((across.widest + 6) / gap)  # long numbers would run into one another
        for place, (tick, text) in enumerate(zip(across.ticks, across.labels, strict=True)):
            self.shapes.append(stroke([(across(tick), self.y), (across(tick), self.y + 4)], INK))
            if place % every == 0:
                self.shapes.append(Text(text, across(tick), self.y + LINE, LETTERS, INK))
        self.y += LINE + 5
        self.write(label, is_centred=True)
        if label:
            self.tell("→", label)

    def legend(self, keys: Iterable[tuple[str, Shape]]) -> None:
        """Show each label behind its sample, which is drawn around the origin."""
        x = float(WIDTH)
        for label, sample in keys:
            if not (text := shortened(" ".join(label.split()), LETTERS, _ROOM - _KEY)):
                continue
            width = _KEY + text_width(text, LETTERS)
            if x + width > WIDTH - EDGE:
                x, self.y = EDGE, self.y + LINE + 3
            self.shapes.append(Group((sample,), x + 10, self.y - 9))
            self.shapes.append(Text(text, x + _KEY, self.y - 4, LETTERS, INK, anchor="start"))
            x += width + 12

    def chart(self) -> Chart:
        height, text = ceil(self.y + EDGE), "\n".join(filter(None, self._words))
        paper = Path(box(WIDTH / 2, height / 2, WIDTH, height, 6), "#fff")
        return Chart(to_svg([paper, *self.shapes], WIDTH, height, text), text)


def round_step(least: float) -> float:
    """Return the smallest of … 0.5, 1, 2, 5, 10 … that is not under `least`."""
    steps = (digit * 10.0**power for power in count(floor(log10(least))) for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)


def written(value: float, digits: int = 4) -> str:
    rounded = float(f"{value:.{digits}g}") + 0.0
    return (f"{rounded:.12g}" if abs(rounded) < 1e9 else f"{rounded:.{digits}g}").replace("-", "−")


def stroke(points: Iterable[Point], colour: str, width: float = 1) -> Path:
    return Path(joined(points), stroke=colour, width=width)


def joined(points: Iterable[Point]) -> str:
    first, *rest = points
    return outline("M", *first, *(part for point in rest or [first] for part in ("L", *point)))


def dashed(start: Point, end: Point) -> Path:
    """Return a level or an upright line of dashes."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    pieces = 2 * ceil(abs(across + down) / 12) + 1
    places = [(x + across * each / pieces, y + down * each / pieces) for each in range(pieces + 1)]
    dashes = (joined(places[each : each + 2]) for each in range(0, pieces, 2))
    return Path(" ".join(dashes), stroke=INK, width=1.5)


def _wrapped(text: str) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        fits = lines and text_width(f"{lines[-1]} {word}", LETTERS) <= _ROOM
        if fits or len(lines) == _MOST_LINES:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [shortened(line, LETTERS, _ROOM) for line in lines]
