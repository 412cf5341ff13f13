"""This is where 2 to 10 players sit round a trick, and where each lays a card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeAlias

from cardlab.draw.hands import Room, own_plate
from cardlab.draw.scene import COMPACT, WIDE, Look, Point, Size
from cardlab.game import seats_from

Area: TypeAlias = tuple[float, float, float, float, float]  # centre, size and corner


@dataclass(frozen=True)
class Place:
    plate: Point
    card: Point
    room: Room | None = None

    def mirrored(self, width: float) -> "Place":
        plate, card = ((width - x, y) for x, y in (self.plate, self.card))
        return replace(self, plate=plate, card=card)


@dataclass(frozen=True)
class Seating:
    side: Sequence[Place]  # on the left, clockwise; the right mirrors it
    top: Sequence[Place]
    own_card: Point
    scale: float  # of the trick's cards
    area: Area  # of the mat
    centre: Point
    notice: Point  # of the words on the trick or the pass


def seating(players: int, look: Look) -> Seating:
    return _SEATINGS[look.size][players]


def places(players: int, look: Look) -> dict[int, Place]:
    return _places(players, look.seat, look.compact)


@cache
def _places(players: int, seat: int, compact: bool) -> dict[int, Place]:
    look = Look((), seat, compact=compact)
    plan = seating(players, look)
    right = [place.mirrored(look.size[0]) for place in reversed(plan.side)]
    clockwise = [Place(own_plate(look), plan.own_card), *plan.side, *plan.top, *right]
    return dict(zip(seats_from(look.seat, players), clockwise, strict=True))


# By the number of seats on the left side or along the top.
_WIDE_SIDE = {
    0: [],
    1: [Place((90, 210), (240, 262))],
    2: [Place((90, 276), (246, 330)), Place((90, 124), (246, 190))],
    3: [Place((90, 300), (296, 338)), Place((90, 182), (212, 276)), Place((90, 64), (246, 176))],
}
_WIDE_TOP = {
    0: [],
    1: [Place((430, 28), (430, 184))],
    2: [Place((320, 28), (362, 184)), Place((540, 28), (498, 184))],
    3: [Place((266, 28), (338, 176)), Place((430, 28), (430, 176)), Place((594, 28), (522, 176))],
}


def _wide(side: int, top: int, scale: float) -> Seating:
    area, centre = (430, 262, 520, 274, 56), (430, 259)
    return Seating(_WIDE_SIDE[side], _WIDE_TOP[top], (430, 340), scale, area, centre, centre)


def _compact(
    side: list[tuple[float, float]], lines: int, top: list[Place], scale: float, mat_top: float
) -> Seating:
    """The trick lies in three columns. `side` has the heights of each plate and its card."""
    left = [Place((70, plate), (168, card), Room(118, lines)) for plate, card in side]
    middle = (mat_top + 424) / 2
    area = 240, middle, 216, 424 - mat_top, 22
    own_card = 240, max([398 - 53 * scale, *(card for _plate, card in side)])
    return Seating(left, top, own_card, scale, area, (240, middle), (240, 427))


def _across(card: float, lines: int) -> list[Place]:
    return [Place((240, 31), (240, card), Room(210, lines))]


_THREE_ACROSS = [
    Place((plate, 31), (card, 139), Room(136, 3))
    for plate, card in ((86, 168), (240, 240), (394, 312))
]
_SEATINGS: dict[Size, dict[int, Seating]] = {
    WIDE: {
        2: _wide(0, 1, 0.92),
        3: _wide(1, 0, 0.92),
        4: _wide(1, 1, 0.92),
        5: _wide(1, 2, 0.92),
        6: _wide(2, 1, 0.92),
        7: _wide(2, 2, 0.92),
        8: _wide(2, 3, 0.8),
        9: _wide(3, 2, 0.8),
        10: _wide(3, 3, 0.8),
    },
    COMPACT: {
        2: _compact([], 8, _across(194, 4), 0.86, 130),
        3: _compact([(100, 220)], 8, [], 0.86, 130),
        4: _compact([(156, 274)], 8, _across(194, 4), 0.82, 130),
        5: _compact([(250, 290), (70, 120)], 7, [], 0.82, 46),
        6: _compact([(280, 326), (112, 214)], 6, _across(188, 4), 0.78, 130),
        7: _compact([(304, 334), (172, 208), (40, 82)], 4, [], 0.78, 18),
        8: _compact([(316, 362), (192, 264), (68, 166)], 4, _across(160, 3), 0.66, 110),
        9: _compact([(336, 360), (234, 262), (133, 164), (31, 66)], 3, [], 0.66, 14),
        10: _compact([(336, 370), (235, 293), (134, 216)], 3, _THREE_ACROSS, 0.58, 106),
    },
}
