"""Every picture is made of these few shapes. SVG and the canvas both paint exactly these."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

FONT = "Arial, 'Liberation Sans', Helvetica, sans-serif"
_ARC = 0.5523  # how far a Bézier's handles reach to draw a quarter circle


class Ink(str):
    """An ink is a colour, with the one that takes its place in the four-colour pack."""

    of_four: str

    def __new__(cls, colour: str, of_four: str = "") -> "Ink":
        ink = super().__new__(cls, colour)
        ink.of_four = of_four or colour
        return ink


@dataclass(frozen=True)
class Glow:
    """A glow is a fill that fades from `inner` at a point to `outer` at a distance."""

    x: float
    y: float
    radius: float
    inner: str
    outer: str


@dataclass(frozen=True)
class Path:
    """A path is an outline in SVG's syntax, with absolute M, L, C, Q and Z only. Ends are round."""

    outline: str
    fill: str | Glow | None = None
    stroke: str | None = None
    width: float = 1


@dataclass(frozen=True)
class Text:
    """This is one line of text, with its baseline at `y`."""

    text: str
    x: float
    y: float
    size: float
    fill: str
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "middle"


@dataclass(frozen=True)
class Group:
    """These shapes are scaled, turned clockwise by `angle` degrees, then moved to `x`, `y`."""

    shapes: tuple["Shape", ...]
    x: float = 0
    y: float = 0
    scale: float = 1
    angle: float = 0
    stretch: float = 1  # a further horizontal scale; -1 mirrors
    opacity: float = 1


@dataclass(frozen=True, eq=False)
class Stamp:
    """A stamp is a card-sized drawing around the origin, which is drawn once and then copied."""

    name: str
    shapes: tuple["Shape", ...]
    sketch: tuple["Shape", ...]  # the same without the fine detail


Shape: TypeAlias = Path | Text | Group | Stamp


def outline(*parts: str | float) -> str:
    return " ".join(part if isinstance(part, str) else f"{round(part, 2):g}" for part in parts)


@lru_cache(maxsize=4096)
def box(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """Return the outline of a rounded rectangle centred on `x`, `y`."""
    left, top, right, bottom = x - width / 2, y - height / 2, x + width / 2, y + height / 2
    r, h = radius, radius * (1 - _ARC)
    return outline(
        *("M", left + r, top, "L", right - r, top),
        *("C", right - h, top, right, top + h, right, top + r, "L", right, bottom - r),
        *("C", right, bottom - h, right - h, bottom, right - r, bottom, "L", left + r, bottom),
        *("C", left + h, bottom, left, bottom - h, left, bottom - r, "L", left, top + r),
        *("C", left, top + h, left + h, top, left + r, top, "Z"),
    )


def circle(x: float, y: float, radius: float) -> str:
    return box(x, y, 2 * radius, 2 * radius, radius)
