"""This writes shapes as SVG in full detail, for a page whose drawings share their definitions."""

import hashlib
import re
from collections.abc import Container
from functools import lru_cache
from html import escape

from cardlab.draw.shapes import FONT, Glow, Group, Path, Shape, Stamp, Text

STYLE = f'font-family="{FONT}" stroke-linecap="round" stroke-linejoin="round"'
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def plain(text: str) -> str:
    return escape(_NOT_XML.sub("", text))


def _short(value: float) -> str:
    return f"{round(value, 3) + 0.0:g}"


class Writer:
    """This writes each outline and stamp once, however often the picture uses it."""

    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}

    def markup(self, shape: Shape) -> str:
        match shape:
            case Path():
                return self._path(shape)
            case Text():
                weight = ' font-weight="bold"' if shape.bold else ""
                return (
                    f'<text x="{_short(shape.x)}" y="{_short(shape.y)}" fill="{shape.fill}" '
                    f'font-size="{_short(shape.size)}" text-anchor="{shape.anchor}"{weight}>'
                    f"{plain(shape.text)}</text>"
                )
            case Group():
                return f"<g{_placement(shape)}>{self._inside(shape)}</g>"
            case Stamp():
                name, definitions = _stamped(shape)
                self.definitions |= definitions
                return f'<use href="#{name}"/>'

    def _inside(self, shape: Group | Stamp) -> str:
        return "".join(map(self.markup, shape.shapes))

    def _path(self, path: Path) -> str:
        fill = f"url(#{self._glow(path.fill)})" if isinstance(path.fill, Glow) else path.fill
        stroke = f' stroke="{path.stroke}" stroke-width="{path.width:g}"' if path.stroke else ""
        return f'<{self._outline(path.outline)} fill="{fill or "none"}"{stroke}/>'

    def _outline(self, outline: str) -> str:
        name = self._define("path", f' d="{outline}"/>')
        return f'use href="#{name}"'

    def _glow(self, glow: Glow) -> str:
        return self._define(
            "radialGradient",
            f' gradientUnits="userSpaceOnUse" cx="{glow.x:g}" cy="{glow.y:g}" r="{glow.radius:g}">'
            f'<stop stop-color="{glow.inner}"/><stop offset="1" stop-color="{glow.outer}"/>'
            "</radialGradient>",
        )

    def _define(self, tag: str, rest: str) -> str:
        name = id_for(rest)
        self.definitions[name] = f'<{tag} id="{name}"{rest}'
        return name


class Borrower(Writer):
    """This uses the outlines that a page has defined already, and writes any other in its place."""

    def __init__(self, defined: Container[str]) -> None:
        super().__init__()
        self._defined = defined

    def _outline(self, outline: str) -> str:
        is_defined = id_for(f' d="{outline}"/>') in self._defined
        return super()._outline(outline) if is_defined else f'path d="{outline}"'


def id_for(content: str) -> str:
    """An id made from the content stays right when several pictures share a page."""
    return "c" + hashlib.sha256(content.encode()).hexdigest()[:8]


@lru_cache(maxsize=64)
def _stamped(stamp: Stamp) -> tuple[str, dict[str, str]]:
    """Return a stamp's id and definitions. A course has hundreds of pictures of 53 stamps."""
    writer = Writer()
    return writer._define("g", f">{writer._inside(stamp)}</g>"), writer.definitions


def _placement(group: Group) -> str:
    steps = []
    if group.x or group.y:
        steps.append(f"translate({_short(group.x)} {_short(group.y)})")
    if group.angle:
        steps.append(f"rotate({_short(group.angle)})")
    if group.scale != 1 or group.stretch != 1:
        steps.append(f"scale({_short(group.scale * group.stretch)} {_short(group.scale)})")
    transform = f' transform="{" ".join(steps)}"' if steps else ""
    return transform + (f' opacity="{_short(group.opacity)}"' if group.opacity != 1 else "")
