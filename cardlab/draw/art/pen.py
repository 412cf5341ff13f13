"""These are short ways to draw symmetrical things."""

from collections.abc import Iterable

from cardlab.draw.art.paper import NAVY
from cardlab.draw.shapes import Group, Path, Shape, circle, outline


def symmetric(right_half: str) -> str:
    """Close an outline that starts and ends at x = 0 with its own mirror image."""
    commands: list[str] = []
    numbers: list[float] = []
    for word in right_half.split():
        if word.isalpha():
            commands.append(word)
        else:
            numbers.append(float(word))
    way_back = list(zip(numbers[::2], numbers[1::2], strict=True))[:-1]
    parts: list[str | float] = [right_half]
    for command in reversed(commands[1:]):
        parts.append(command)
        for _ in range({"L": 1, "Q": 2, "C": 3}[command]):
            x, y = way_back.pop()
            parts += 0 - x, y
    return outline(*parts, "Z")


def both_sides(*shapes: Shape) -> Group:
    return Group((*shapes, Group(shapes, stretch=-1)))


def both_ends(*shapes: Shape) -> Group:
    return Group((*shapes, Group(shapes, angle=180)))


def inked(edge: str, fill: str) -> Path:
    """Draw a patch of colour inside the fine dark line that holds a figure together."""
    return Path(edge, fill, NAVY, 0.5)


def line(course: str, colour: str = NAVY, width: float = 0.5) -> Path:
    return Path(course, None, colour, width)


def dots(radius: float, *centres: tuple[float, float]) -> str:
    return " ".join(circle(x, y, radius) for x, y in centres)


def lozenges(width: float, height: float, centres: Iterable[tuple[float, float]]) -> str:
    dx, dy = width / 2, height / 2
    return " ".join(
        outline("M", x, y - dy, "L", x + dx, y, "L", x, y + dy, "L", x - dx, y, "Z")
        for x, y in centres
    )
