"""Where 3 to 10 Hearts players sit, and where each lays a card."""

from dataclasses import dataclass

from cardlab.draw.hands import OWN_PLATE
from cardlab.draw.scene import MIDDLE, WIDTH, Point
from cardlab.game import seats_from

CENTRE = MIDDLE, 259
AREA = MIDDLE, 262, 520, 274, 56  # centre, size and corner


@dataclass(frozen=True)
class Place:
    plate: Point
    card: Point

    def mirrored(self) -> "Place":
        return Place((WIDTH - self.plate[0], self.plate[1]), (WIDTH - self.card[0], self.card[1]))


# Clockwise, by the number of seats on the left side or along the top.
_SIDE = {
    1: [Place((90, 210), (240, 262))],
    2: [Place((90, 276), (246, 330)), Place((90, 124), (246, 190))],
    3: [Place((90, 300), (296, 338)), Place((90, 182), (212, 276)), Place((90, 64), (246, 176))],
}
_TOP = {
    0: [],
    1: [Place((MIDDLE, 28), (MIDDLE, 184))],
    2: [Place((320, 28), (362, 184)), Place((540, 28), (498, 184))],
    3: [Place((266, 28), (338, 176)), Place((430, 28), (430, 176)), Place((594, 28), (522, 176))],
}
_SIDE_AND_TOP = {
    3: (1, 0),
    4: (1, 1),
    5: (1, 2),
    6: (2, 1),
    7: (2, 2),
    8: (2, 3),
    9: (3, 2),
    10: (3, 3),
}


def places(players: int, bottom: int) -> dict[int, Place]:
    side, top = _SIDE_AND_TOP[players]
    right = [place.mirrored() for place in reversed(_SIDE[side])]
    clockwise = [Place(OWN_PLATE, (MIDDLE, 340)), *_SIDE[side], *_TOP[top], *right]
    return dict(zip(seats_from(bottom, players), clockwise, strict=True))


def trick_scale(players: int) -> float:
    return 0.92 if players <= 7 else 0.8
