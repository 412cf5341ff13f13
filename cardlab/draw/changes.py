"""This finds where two scenes differ, so that a painter can leave the rest of the felt alone."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest
from math import ceil, cos, floor, radians, sin
from typing import NamedTuple

from cardlab.draw.art import CARD_HEIGHT, CARD_WIDTH
from cardlab.draw.scene import Piece
from cardlab.draw.shapes import Group, Path, Shape, Stamp, Text

_WIDEST_LETTER = 1.3  # as a share of the text's size
_MARGIN = 2  # for smoothed edges


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Area") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Tracker:
    """A tracker remembers the pieces last painted, and how far each reaches."""

    def __init__(self) -> None:
        self._painted: list[tuple[Piece, Area]] = []

    def changes(self, pieces: Iterable[Piece]) -> tuple[list[Area], list[Piece]]:
        """Return the areas to paint again for these pieces, and the pieces that reach into them."""
        old = self._painted
        known = {pair[0].key: pair for pair in old}
        self._painted = new = [
            pair if (pair := known.pop(piece.key, None)) and pair[0] == piece else _measured(piece)
            for piece in pieces
        ]
        kept = {*map(id, old)} & {*map(id, new)}
        changed = [pair for pair in (*old, *new) if id(pair) not in kept]
        before, after = ([pair for pair in each if id(pair) in kept] for each in (old, new))
        changed += [pair for pair, other in zip_longest(before, after) if pair is not other]
        areas = _merged(area for _piece, area in changed)
        return areas, [piece for piece, area in new if any(map(area.meets, areas))]


def _merged(areas: Iterable[Area]) -> list[Area]:
    """Merge the areas that meet, until none meets another."""
    apart: list[Area] = []
    for area in areas:
        while met := [each for each in apart if each.meets(area)]:
            apart = [each for each in apart if each not in met]
            area = _around([area, *met])
        apart.append(area)
    return apart


def _measured(piece: Piece) -> tuple[Piece, Area]:
    left, top, right, bottom = _reach(piece.drawn())
    whole = (
        floor(left) - _MARGIN,
        floor(top) - _MARGIN,
        ceil(right) + _MARGIN,
        ceil(bottom) + _MARGIN,
    )
    return piece, Area(*whole)


def _reach(shape: Shape) -> Area:
    match shape:
        case Path():
            return _path_reach(shape.outline, shape.width / 2)
        case Stamp():
            return Area(-CARD_WIDTH / 2, -CARD_HEIGHT / 2, CARD_WIDTH / 2, CARD_HEIGHT / 2)
        case Text():
            width = len(shape.text) * shape.size * _WIDEST_LETTER
            left = shape.x - width * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
            return Area(left, shape.y - 1.3 * shape.size, left + width, shape.y + shape.size / 2)
        case Group():
            return _placed(_around([*map(_reach, shape.shapes)] or [Area(0, 0, 0, 0)]), shape)


def _placed(area: Area, group: Group) -> Area:
    along, aside = cos(radians(group.angle)), sin(radians(group.angle))
    corners = [
        (x * group.scale * group.stretch, y * group.scale)
        for x in (area.left, area.right)
        for y in (area.top, area.bottom)
    ]
    xs = [group.x + x * along - y * aside for x, y in corners]
    ys = [group.y + x * aside + y * along for x, y in corners]
    return Area(min(xs), min(ys), max(xs), max(ys))


@lru_cache(maxsize=2048)
def _path_reach(outline: str, edge: float) -> Area:
    """A curve stays within its handles."""
    numbers = [float(each) for each in re.sub("[MLCQZ]", " ", outline).split()]
    xs, ys = numbers[::2], numbers[1::2]
    return Area(min(xs) - edge, min(ys) - edge, max(xs) + edge, max(ys) + edge)


def _around(areas: list[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return Area(min(lefts), min(tops), max(rights), max(bottoms))
