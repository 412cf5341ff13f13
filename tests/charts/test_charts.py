"""Charts are read back from their SVG."""

import base64
import random
import re
from fractions import Fraction
from xml.etree import ElementTree

import numpy as np
import pytest
from bs4 import BeautifulSoup

from cardlab import charts

BLUE, ORANGE = "#0072b2", "#d55e00"


def elements(chart, tag):
    return [*ElementTree.fromstring(chart._repr_svg_()).iterfind(f".//{{*}}{tag}")]


def place_of(chart, label, axis):
    (text,) = (each for each in elements(chart, "text") if each.text == label)
    return float(text.get(axis)) - (5 if axis == "y" else 0)


def points_of(path):
    numbers = [*map(float, re.findall(r"-?[\d.]+", path.get("d")))]
    return [*zip(numbers[::2], numbers[1::2], strict=True)]


def near(value):
    return pytest.approx(value, abs=0.25)


def test_a_line_its_band_and_its_reference_lie_where_the_axes_say():
    chart = charts.lines([100, 500], [2, 4], band=([1, 3], [3, 5]), reference=3)
    left, right = (place_of(chart, label, "x") for label in ("100", "500"))
    y = {value: place_of(chart, str(value), "y") for value in range(1, 6)}
    paths = elements(chart, "path")
    (line,) = (points_of(each) for each in paths if each.get("stroke") == BLUE)
    (band,) = (points_of(each) for each in paths if each.get("fill") == BLUE)
    (dashes,) = (points_of(each) for each in paths if each.get("stroke-width") == "1.5")
    assert line == [near((left, y[2])), near((right, y[4]))] and y[4] < y[2]
    assert [height for _x, height in band] == near([y[1], y[3], y[5], y[3]])
    assert (dashes[0], dashes[-1]) == (near((left, y[3])), near((right, y[3])))


def test_the_groups_of_a_histogram_stand_on_one_another():
    chart = charts.histogram({"a": [19.6, 20, 20.4], "b": [20, 24]}, width=1)
    (first,), (second, _other) = (
        [each for each in elements(chart, "rect") if each.get("fill") == colour][:-1]
        for colour in (BLUE, ORANGE)
    )
    for bar, bottom, top in (first, "0", "3"), (second, "3", "4"):
        x, y, width, height = (float(bar.get(key)) for key in ("x", "y", "width", "height"))
        assert x + width / 2 == near(place_of(chart, "20", "x"))
        assert (y, y + height) == near((place_of(chart, top, "y"), place_of(chart, bottom, "y")))
    assert repr(chart) == "a: 20 ×3\nb: 20 ×1, 24 ×1"


def test_an_estimate_spans_its_margin():
    chart = charts.estimates({"mine": (Fraction(3), np.float32(1))}, reference=0)
    bars = [points_of(each) for each in elements(chart, "path") if each.get("stroke") == BLUE]
    assert [x for x, _y in bars[-1]] == near([place_of(chart, each, "x") for each in "24"])


def test_a_users_text_stays_text_and_is_in_the_text_alternative():
    nasty = "<b>'x' & \"y\""
    chart = charts.lines([1], {nasty: [2]}, title=nasty + "\0", x_label=nasty, y_label=nasty)
    assert [each.text for each in elements(chart, "text")].count(nasty) == 4
    (image,) = BeautifulSoup(chart._repr_html_(), "html.parser").find_all()
    assert image["alt"].count(nasty) == 4 and "(1, 2)" in image["alt"]
    assert base64.b64decode(image["src"].partition(",")[2]).decode() == chart._repr_svg_()


@pytest.mark.parametrize("seed", range(30))
def test_numbers_of_any_size_and_long_labels_stay_on_the_paper(seed):
    rng = random.Random(seed)
    size, offset = (rng.choice([0, 1e-300, 1e-7, 1, 1, -40, 3e6, 1e90]) for _each in range(2))
    values = [offset + size * rng.random() for _each in range(rng.choice([1, 2, 50]))]
    words = "word " * rng.choice([1, 200])
    for chart in (
        charts.lines(values, {words: values}, title=words, y_label=words),
        charts.histogram(values, x_label=words),
        charts.estimates({words: (values[0], abs(size))}),
    ):
        height = float(ElementTree.fromstring(chart._repr_svg_()).get("height"))
        marks = [
            points_of(each) for each in elements(chart, "path") if "transform" not in each.attrib
        ]
        assert all(0 <= x <= 360 and 0 <= y <= height < 500 for mark in marks for x, y in mark)


def test_a_histogram_of_nothing_has_its_axes():
    assert place_of(charts.histogram({"none": []}, x_label="Points"), "Points", "x") == 180


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: charts.lines([], []), "x has no numbers"),
        (lambda: charts.lines([1, 2], {"me": [1]}), "y['me'] must have as many numbers as x, 2"),
        (lambda: charts.lines([1, "2"], [1, 2]), "x[1] must be a finite number, not '2'"),
        (lambda: charts.lines([1], [float("nan")]), "y[0] must be a finite number, not nan"),
        (lambda: charts.lines([1], [1], band=[1]), "band must be a pair (lows, highs)"),
        (lambda: charts.lines([1], [1], reference=[1]), "reference must be a finite number"),
        (lambda: charts.lines([1], dict.fromkeys("abcdefg", (1,))), "y must have 1 to 6 entries"),
        (lambda: charts.histogram(7), "values must be a list of numbers, not 7"),
        (lambda: charts.histogram([10**400]), "values[0] must be a finite number"),
        (lambda: charts.histogram([1], width=0), "width must be above 0"),
        (lambda: charts.histogram([1, 10**6], width=1), "at most 300 bars"),
        (lambda: charts.estimates([(1, 2)]), "values must be a dict"),
        (lambda: charts.estimates({}), "values must have 1 to 50 entries, not 0"),
        (lambda: charts.estimates({"a": 1}), "values['a'] must be a pair (estimate, margin)"),
        (lambda: charts.estimates({"a": (1, -1)}), "must not be below 0"),
    ],
)
def test_bad_input_is_named(draw, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        draw()
