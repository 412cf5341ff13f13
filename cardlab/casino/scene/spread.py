"""This lays out casino's loose cards and builds, in as many rows as they need."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import fsum

from cardlab.cards import Card
from cardlab.casino.engine.table import Build
from cardlab.draw.art import CARD_HEIGHT, CARD_WIDTH
from cardlab.draw.hands import card_piece, index_width, spot_on
from cardlab.draw.lettering import lettering
from cardlab.draw.scene import COMPACT, WIDE, Look, Piece, Point, Spot
from cardlab.draw.shapes import Path, box
from cardlab.draw.tags import GOLD, INK
from cardlab.language import N_, _, remembered, say

AREA = 430, 254, 820, 260, 18  # of the wide table: centre, size and corner
_GAP, _TAG_ROOM = 10, 20
_GROUP_GAP, _PADDING = 16, 7


@dataclass(frozen=True)
class _Figures:
    area: tuple[float, float, float, float, float]
    room: tuple[int, int]
    y: float  # of the middle of the rows
    tag_size: float
    name_room: float
    tag_drop: float  # below the edge of a build's tray


_FIGURES = {
    WIDE: _Figures(AREA, (800, 236), 244, 13, 64, -2),
    COMPACT: _Figures((240, 290, 456, 292, 18), (452, 276), 284, 16, 84, 1),
}


def area(look: Look) -> tuple[float, float, float, float, float]:
    return _FIGURES[look.size].area


def lay_out(items: Sequence[Card | Build], look: Look) -> tuple[list[Piece], list[Spot]]:
    scale, rows = _fit(tuple(items), Look(tuple(look.names), 0, compact=look.compact))
    pieces: list[Piece] = []
    spots: list[Spot] = []
    for number, row in enumerate(rows):
        y = _FIGURES[look.size].y + (number - (len(rows) - 1) / 2) * _row_height(items, scale, look)
        left = look.middle - fsum(_width(item, scale, look) for item in row) / 2
        for item in row:
            width = _width(item, scale, look)
            laid, spot = _place(item, (left + width / 2, y), scale, look)
            pieces += laid
            spots.append(spot)
            left += width
    return pieces, spots


@remembered(256)
def _fit(items: Sequence[Card | Build], look: Look) -> tuple[float, list[list[Card | Build]]]:
    """Return the largest cards with which everything fits, in rows of about equal length."""
    longest, tallest = _FIGURES[look.size].room
    for percent in range(100, 29, -3):
        scale = percent / 100
        widths = [_width(item, scale, look) for item in items]
        for count in range(1, int(tallest // _row_height(items, scale, look)) + 1):
            for room in range(int(fsum(widths) / count) + 1, longest + 1, 8):
                if len(rows := _wrap(items, widths, room)) <= count:
                    return scale, rows
    return scale, _wrap(items, widths, longest)


def _wrap(
    items: Sequence[Card | Build], widths: list[float], room: int
) -> list[list[Card | Build]]:
    rows: list[list[Card | Build]] = []
    used = float("inf")
    for item, width in zip(items, widths, strict=True):
        if used + width > room:
            rows.append([])
            used = 0
        rows[-1].append(item)
        used += width
    return rows


def _row_height(items: Sequence[Card | Build], scale: float, look: Look) -> float:
    if look.compact and all(isinstance(item, Card) for item in items):
        return (CARD_HEIGHT + _GAP) * scale
    return CARD_HEIGHT * scale + _TAG_ROOM + (8 if look.compact else 4)


def _width(item: Card | Build, scale: float, look: Look) -> float:
    if isinstance(item, Card):
        return (CARD_WIDTH + _GAP) * scale
    fan = (_offsets(item, scale, look)[-1] + CARD_WIDTH) * scale + 2 * _PADDING
    return max(fan, lettering(look).width(_tag(item, look), _FIGURES[look.size].tag_size)) + _GAP


def _offsets(build: Build, scale: float, look: Look) -> list[float]:
    """Return how far right of the first card each card lies. A wider step starts a new group."""
    groups = [number for number, group in enumerate(build.groups) for _card in group]
    step = index_width(scale, look) + 3
    return [index * step + group * _GROUP_GAP for index, group in enumerate(groups)]


def _tag(build: Build, look: Look) -> str:
    figures = _FIGURES[look.size]
    owner = lettering(look).name(look.names, build.owner, figures.tag_size, figures.name_room)
    return say(N_("{build} · {name}"), build=build, name=owner)


def _place(item: Card | Build, at: Point, scale: float, look: Look) -> tuple[list[Piece], Spot]:
    if isinstance(item, Build):
        return _place_build(item, at, scale, look)
    key = f"table-{item}"
    piece = card_piece(key, item, at, scale, look, chosen=key in look.chosen)
    return [piece], spot_on(piece, item, "table")


def _place_build(build: Build, at: Point, scale: float, look: Look) -> tuple[list[Piece], Spot]:
    key, (x, y) = f"build-{min(build.cards)}", at
    width, height = _width(build, scale, look) - _GAP, CARD_HEIGHT * scale + 2 * _PADDING
    edge = (GOLD, 4) if key in look.chosen else ("rgba(255,211,92,0.55)", 1.2)
    tray = Piece(key, (Path(box(0, 0, width, height, 10), "rgba(6,28,19,0.4)", *edge),), x, y)
    offsets = _offsets(build, scale, look)
    steps = [
        3 if number % 2 else -3 for number, group in enumerate(build.groups) for _card in group
    ]
    cards = [
        card_piece(
            f"table-{card}",
            card,
            (x + (offset - offsets[-1] / 2) * scale, y + step if build.is_multiple else y),
            scale,
            look,
        )
        for card, offset, step in zip(build.cards, offsets, steps, strict=True)
    ]
    figures = _FIGURES[look.size]
    words = lettering(look).pill(_tag(build, look), figures.tag_size, GOLD, INK)
    tag = replace(tray, key=f"{key}-tag", shapes=words, y=y + height / 2 + figures.tag_drop)
    name = say(
        N_("build of {build}, owned by {name}: {cards}"),
        build=build,
        name=look.names[build.owner],
        cards=[card.name for card in build.cards],
    )
    spot = Spot(key, "table", name, build.cards, x - width / 2, y - height / 2, width, height)
    if key in look.chosen:
        tray = tray.saying(_("Chosen"), say(N_("build of {build}"), build=build))
    return [tray, *cards, tag], spot
