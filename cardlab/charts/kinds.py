"""Wherever a chart takes a dict, its keys are the labels."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import floor
from typing import SupportsFloat, TypeAlias, TypeVar

from cardlab.charts import checks
from cardlab.charts.sheet import (
    LETTERS,
    Chart,
    Scale,
    Sheet,
    dashed,
    joined,
    round_step,
    stroke,
    written,
)
from cardlab.draw.shapes import Group, Path, Shape, box, circle

T = TypeVar("T")
Numbers: TypeAlias = Iterable[SupportsFloat]
Labelled: TypeAlias = T | Mapping[str, T]

# From Okabe and Ito's palette, which people with colour blindness can tell apart.
_COLOURS = "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"
_MOST_BARS, _USUAL_BARS = 300, 60
_MOST_ESTIMATES = 50
_TOLD = 5  # points of a line, in its text alternative


def lines(
    x: Numbers,
    y: Labelled[Numbers],
    *,
    band: Labelled[tuple[Numbers, Numbers]] | None = None,
    reference: Labelled[SupportsFloat] | None = None,
    title: str = "",
    x_label: str = "",
    y_label: str = "",
) -> Chart:
    """Draw lines over `x`, with a shaded `band` of (lows, highs) and a level `reference` line.

    >>> lines([1, 2], {"me": [4, 6]}, reference={"goal": 5}, x_label="Round")
    →: Round
    me: (1, 4), (2, 6)
    goal: 5
    """
    if not (xs := checks.numbers("x", x)):
        raise ValueError("x has no numbers, so there is nothing to draw.")
    series = [
        (label, checks.numbers(name, each, len(xs)))
        for label, name, each in checks.named("y", y, len(_COLOURS))
    ]
    bands, levels = _bands(band, len(xs)), _references(reference)
    heights = [value for _label, ys in series for value in ys]
    heights += [value for _label, lows, highs in bands for value in lows + highs]
    across = Scale(xs, is_whole=_are_whole(xs))
    up = Scale(heights + [level for _label, level in levels])
    (sheet := Sheet(str(title))).axes(across, up, str(x_label), str(y_label))
    keys: list[tuple[str, Shape]] = []
    told = sorted({round(each * (len(xs) - 1) / (_TOLD - 1)) for each in range(_TOLD)})
    for (label, ys), colour in zip(series, _COLOURS, strict=False):
        points = [*zip(map(across, xs), map(up, ys), strict=True)]
        sheet.shapes.append(stroke(points, colour, 2 if len({*points}) > 1 else 7))
        sheet.tell(label, ", ".join(f"({written(xs[at])}, {written(ys[at])})" for at in told))
        keys.append((label, stroke([(-9, 0), (9, 0)], colour, 2)))
    for (label, lows, highs), colour in zip(bands, _COLOURS, strict=False):
        edge = zip(map(across, xs + xs[::-1]), map(up, lows + highs[::-1]), strict=True)
        sheet.shapes.append(_shaded(f"{joined(edge)} Z", colour))
        spans = (f"({written(xs[at])}, {written(lows[at])} … {written(highs[at])})" for at in told)
        sheet.tell(label, ", ".join(spans))
        keys.append((label, _shaded(box(0, 0, 20, 12), colour)))
    for label, level in levels:
        sheet.shapes.append(dashed((across.ends[0], up(level)), (across.ends[1], up(level))))
        sheet.tell(label, written(level))
        keys.append((label, dashed((-9, 0), (9, 0))))
    sheet.legend(keys)
    return sheet.chart()


def histogram(
    values: Labelled[Numbers],
    *,
    width: SupportsFloat | None = None,
    title: str = "",
    x_label: str = "",
    y_label: str = "",
) -> Chart:
    """Count the values in bars around each multiple of `width`. Groups stand on one another.

    >>> histogram({"won": [1, 3, 3], "lost": [-2]})
    won: 1 ×1, 3 ×2
    lost: −2 ×1
    """
    groups = [
        (label, checks.numbers(name, each))
        for label, name, each in checks.named("values", values, len(_COLOURS))
    ]
    step = _bar_width([value for _label, group in groups for value in group], width)
    counts = [Counter(floor(value / step + 0.5) for value in group) for _label, group in groups]
    totals = sum(counts, Counter[int]())
    across = Scale(
        [(bar + side) * step for bar in totals or [0] for side in (-0.5, 0.5)], 6, step >= 1
    )
    up = Scale([0, 1, *totals.values()], is_whole=True)
    (sheet := Sheet(str(title))).axes(across, up, str(x_label), str(y_label))
    below, keys = Counter[int](), []
    for (label, _group), heights, colour in zip(groups, counts, _COLOURS, strict=False):
        for bar, height in heights.items():
            bottom, top = up(below[bar]), up(below[bar] + height)
            size = 0.9 * (across(step) - across(0)), bottom - top
            sheet.shapes.append(Path(box(across(bar * step), (top + bottom) / 2, *size), colour))
        below += heights
        sheet.tell(
            label,
            ", ".join(f"{written(bar * step, 12)} ×{heights[bar]}" for bar in sorted(heights)),
        )
        keys.append((label, Path(box(0, 0, 14, 12), colour)))
    sheet.legend(keys)
    return sheet.chart()


def estimates(
    values: Mapping[str, tuple[SupportsFloat, SupportsFloat]],
    *,
    reference: Labelled[SupportsFloat] | None = None,
    title: str = "",
    x_label: str = "",
) -> Chart:
    """Draw each (estimate, margin) as a dot on a bar, beside an upright `reference` line.

    >>> estimates({"Greedy": (4.25, 1.5)}, x_label="Lead")
    Greedy: 4.25 ± 1.5
    →: Lead
    """
    if not isinstance(values, Mapping):
        raise ValueError('values must be a dict, like {"my bot": (4.2, 1.5)}.')
    rows = [
        (label, *_estimate(name, each))
        for label, name, each in checks.named("values", values, _MOST_ESTIMATES)
    ]
    levels = _references(reference)
    ends = [value + side * margin for _label, value, margin in rows for side in (-1, 1)]
    across = Scale(ends + [level for _label, level in levels])
    (sheet := Sheet(str(title))).fit(across)
    for label, value, margin in rows:
        sheet.write(label)
        top, sheet.y = sheet.y, sheet.y + 2 * LETTERS
        y, left, right = top + LETTERS, across(value - margin), across(value + margin)
        sheet.shapes += [dashed((across(at), top), (across(at), sheet.y)) for _name, at in levels]
        sheet.shapes += [stroke([(x, y - 5), (x, y + 5)], _COLOURS[0], 2) for x in (left, right)]
        sheet.shapes.append(stroke([(left, y), (right, y)], _COLOURS[0], 2))
        sheet.shapes.append(Path(circle(across(value), y, 4.5), _COLOURS[0]))
        sheet.tell(label, f"{written(value)} ± {written(margin)}")
    sheet.x_axis(across, str(x_label))
    for label, level in levels:
        sheet.tell(label, written(level))
    sheet.legend((label, dashed((-9, 0), (9, 0))) for label, _level in levels)
    return sheet.chart()


def _bands(band: object, count: int) -> list[tuple[str, list[float], list[float]]]:
    found = []
    for label, name, each in [] if band is None else checks.named("band", band, len(_COLOURS)):
        lows, highs = checks.pair(name, each, "(lows, highs)")
        edges = (
            checks.numbers(f"{name}[0]", lows, count),
            checks.numbers(f"{name}[1]", highs, count),
        )
        found.append((label, *edges))
    return found


def _references(reference: object) -> list[tuple[str, float]]:
    given = [] if reference is None else checks.named("reference", reference, 1)
    return [(label, checks.number(name, each)) for label, name, each in given]


def _estimate(name: str, given: object) -> tuple[float, float]:
    value, margin = checks.numbers(name, checks.pair(name, given, "(estimate, margin)"))
    if margin < 0:
        raise ValueError(f"The margin of {name} must not be below 0, but it is {margin:g}.")
    return value, margin


def _bar_width(values: Sequence[float], given: SupportsFloat | None) -> float:
    spread = max(values, default=0) - min(values, default=0)
    finest = max(1e-9 * max(map(abs, values), default=0), 1e-100)  # floats show no more
    if given is None:
        least = max(spread / _USUAL_BARS, finest)
        return round_step(max(least, 1) if _are_whole(values) or not spread else least)
    if (width := checks.number("width", given)) < max(spread / _MOST_BARS, finest):
        problem = (
            f"width must be above 0, and make at most {_MOST_BARS} bars, which {width:g} does not."
        )
        raise ValueError(problem)
    return width


def _are_whole(values: Iterable[float]) -> bool:
    return all(value.is_integer() for value in values)


def _shaded(outline: str, colour: str) -> Shape:
    return Group((Path(outline, colour),), opacity=0.2)
