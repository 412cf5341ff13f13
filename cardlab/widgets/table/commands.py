"""Shapes as the calls of a browser's 2D canvas."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from math import radians
from typing import TypeAlias

from cardlab.draw.shapes import FONT, Glow, Group, Ink, Path, Shape, Stamp, Text

Call: TypeAlias = tuple[str, tuple[object, ...]]  # "set" takes an attribute's name and its value

_SEGMENTS = {
    "M": "moveTo",
    "L": "lineTo",
    "C": "bezierCurveTo",
    "Q": "quadraticCurveTo",
    "Z": "closePath",
}


class Calls(list[Call]):
    def __init__(self, stamp: Callable[[Stamp], list[Call]], glow: str, four_colours: bool) -> None:
        self._stamp, self._glow, self._four_colours = stamp, glow, four_colours

    def add(self, name: str, *arguments: object) -> None:
        self.append((name, arguments))

    def draw(self, shapes: Iterable[Shape], opacity: float = 1) -> None:
        for shape in shapes:
            match shape:
                case Path():
                    self._path(shape)
                case Text():
                    self._text(shape)
                case Group():
                    self._group(shape, opacity)
                case Stamp():
                    self.extend(self._stamp(shape))

    def _paint(self, fill: str | Glow) -> str:
        if isinstance(fill, Glow):
            return self._glow
        return fill.of_four if self._four_colours and isinstance(fill, Ink) else fill

    def _path(self, path: Path) -> None:
        self.extend(_trace(path.outline))
        if fill := path.fill:
            self.add("set", "fill_style", self._paint(fill))
            self.add("fill")
        if path.stroke:
            self.add("set", "stroke_style", path.stroke)
            self.add("set", "line_width", path.width)
            self.add("stroke")

    def _text(self, text: Text) -> None:
        self.add("set", "font", f"{'bold ' if text.bold else ''}{text.size:g}px {FONT}")
        self.add("set", "text_align", "center" if text.anchor == "middle" else text.anchor)
        self.add("set", "fill_style", self._paint(text.fill))
        self.add("fillText", text.text, text.x, text.y)

    def _group(self, group: Group, opacity: float) -> None:
        self.add("save")
        self.add("translate", round(group.x, 1), round(group.y, 1))
        if group.angle:
            self.add("rotate", round(radians(group.angle), 4))
        if group.scale != 1 or group.stretch != 1:
            self.add("scale", round(group.scale * group.stretch, 4), round(group.scale, 4))
        if group.opacity != 1:
            self.add("set", "global_alpha", round(opacity * group.opacity, 2))
        self.draw(group.shapes, opacity * group.opacity)
        self.add("restore")


@lru_cache(maxsize=2048)
def _trace(outline: str) -> tuple[Call, ...]:
    segments = re.findall("([MLCQZ])([^MLCQZ]*)", outline)
    calls = ((_SEGMENTS[kind], tuple(map(float, numbers.split()))) for kind, numbers in segments)
    return (("beginPath", ()), *calls)
