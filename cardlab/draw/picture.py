"""This writes shapes as an SVG picture that stands alone, in as few bytes as it can.

A viewer of notebooks shows each picture as an image, so pictures can share nothing, and a course
has hundreds. Cards are therefore drawn by their sketches, and what repeats is written once.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from string import ascii_letters
from typing import NamedTuple

from cardlab.draw.shapes import Glow, Group, Path, Shape, Stamp, Text, box
from cardlab.draw.svg import STYLE, plain

_USE = len("<use href='#abc1'/>")


class _Node(NamedTuple):
    """A node is an element, or with no tag its one child under a transform."""

    digest: bytes  # of all the rest
    tag: str
    attributes: str
    children: tuple["_Node", ...]
    inside: str


def to_svg(shapes: Iterable[Shape], width: float, height: float, title: str = "") -> str:
    # Single quotes need no backslash in a notebook's JSON.
    nodes = tuple(map(_node_of, shapes))
    writer = _Writer(nodes)
    body = "".join(map(writer.markup, nodes))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{plain(title)}" '
        f'width="{width:g}" height="{height:g}" viewBox="0 0 {width:g} {height:g}" '
        f'{STYLE} font-weight="bold" text-anchor="middle">'
        f"<defs>{''.join(writer.definitions)}</defs>{body}</svg>"
    )


class _Writer:
    def __init__(self, nodes: tuple[_Node, ...]) -> None:
        self.definitions: list[str] = []
        # Ids begin differently in each picture, as a page may hold several.
        self._prefix = _letters(_node("g", "", nodes).digest)[:3]
        self._ids: dict[bytes, str] = {}
        self._uses: Counter[bytes] = Counter()
        self._count(nodes)

    def markup(self, node: _Node, transform: str = "") -> str:
        if not (name := self._id_of(node)):
            return self._element(node, transform)
        if moved := re.fullmatch(r"translate\(([^()]+) ([^()]+)\)", transform):
            return f"<use href='#{name}'{_place(*moved.groups())}/>"
        return f"<use href='#{name}'{_attribute('transform', transform)}/>"

    def _count(self, nodes: tuple[_Node, ...]) -> None:
        for node in nodes:
            self._uses[node.digest] += 1
            if self._uses[node.digest] == 1:
                self._count(node.children)

    def _id_of(self, node: _Node) -> str:
        """Define the node if that is shorter than repeating it. Otherwise it has no id."""
        if (uses := self._uses[node.digest]) > 1 and node.digest not in self._ids:
            whole, name = self._element(node, "", is_one=True), ""
            if (uses - 1) * len(whole) > (uses + 0.5) * _USE:
                name = f"{self._prefix}{len(self.definitions):x}"
                self.definitions.append(re.sub(r"<\w+", rf"\g<0> id='{name}'", whole, count=1))
            self._ids[node.digest] = name
        return self._ids.get(node.digest, "")

    def _element(self, node: _Node, transform: str, is_one: bool = False) -> str:
        if not node.tag:
            return self.markup(node.children[0], transform + node.attributes)
        start = f"<{node.tag}{node.attributes}{_attribute('transform', transform)}"
        inside = node.inside + "".join(map(self.markup, node.children))
        if start == "<g" and not is_one:
            return inside
        return f"{start}>{inside}</{node.tag}>" if inside else f"{start}/>"


def _node(tag: str, attributes: str, children: tuple[_Node, ...] = (), inside: str = "") -> _Node:
    content = b"".join([f"{tag} {attributes} {inside}".encode(), *(n.digest for n in children)])
    return _Node(hashlib.sha256(content).digest(), tag, attributes, children, inside)


def _letters(digest: bytes) -> str:
    return "".join(ascii_letters[each % len(ascii_letters)] for each in digest)


def _node_of(shape: Shape) -> _Node:
    match shape:
        case Path():
            return _path(shape)
        case Text():
            return _text(shape)
        case Group():
            return _group(shape)
        case Stamp():
            return _sketch(shape)


@lru_cache(maxsize=64)
def _sketch(stamp: Stamp) -> _Node:
    return _group(Group(stamp.sketch))


def _group(group: Group) -> _Node:
    children = tuple(map(_node_of, group.shapes))
    opacity = _attribute("opacity", _short(group.opacity, 2), "1")
    node = children[0] if len(children) == 1 and not opacity else _node("g", opacity, children)
    across, down = _short(group.scale * group.stretch, 3), _short(group.scale, 3)
    scale = down if across == down else f"{across} {down}"
    for step, is_needed in (
        (f"scale({scale})", scale != "1"),
        (f"rotate({_short(group.angle)})", group.angle),
        (f"translate({_short(group.x)} {_short(group.y)})", group.x or group.y),
    ):
        node = _node("", step, (node,)) if is_needed else node
    return node


def _text(text: Text) -> _Node:
    attributes = (
        _place(_short(text.x), _short(text.y))
        + f" fill='{text.fill}' font-size='{_short(text.size)}'"
        + _attribute("text-anchor", text.anchor, "middle")
        + ("" if text.bold else " font-weight='400'")
    )
    return _node("text", attributes, inside=plain(text.text))


@lru_cache(maxsize=1024)
def _path(path: Path) -> _Node:
    tag, attributes = _outline(path.outline)
    if path.stroke:
        width = _attribute("stroke-width", _short(path.width, 2), "1")
        attributes += f" stroke='{path.stroke}'{width}"
    if not isinstance(glow := path.fill, Glow):
        return _node(tag, f"{attributes} fill='{path.fill or 'none'}'")
    name = _letters(hashlib.sha256(repr(glow).encode()).digest())[:6]
    gradient = _node(
        "radialGradient",
        f" id='{name}' gradientUnits='userSpaceOnUse' "
        f"cx='{glow.x:g}' cy='{glow.y:g}' r='{glow.radius:g}'",
        inside=f"<stop stop-color='{glow.inner}'/><stop offset='1' stop-color='{glow.outer}'/>",
    )
    return _node("g", "", (gradient, _node(tag, f"{attributes} fill='url(#{name})'")))


def _outline(outline: str) -> tuple[str, str]:
    """Return a tag and its attributes. A rounded box is far shorter as a `rect`."""
    words = outline.split()
    if "".join(filter(str.isalpha, words)) == "MLCLCLCLCZ":
        numbers = [float(each) for each in words if not each.isalpha()]
        (left, *_xs, right), (top, *_ys, bottom) = sorted(numbers[::2]), sorted(numbers[1::2])
        size, radius = (right - left, bottom - top), numbers[0] - left
        again = box((left + right) / 2, (top + bottom) / 2, *size, radius).split()
        others = (float(each) for each in again if not each.isalpha())
        if all(abs(one - other) < 0.05 for one, other in zip(numbers, others, strict=True)):
            sides = f" width='{_short(size[0])}' height='{_short(size[1])}' rx='{_short(radius)}'"
            return "rect", _place(_short(left), _short(top)) + sides
    rounded = " ".join(each if each.isalpha() else _short(float(each)) for each in words)
    return "path", _attribute("d", re.sub(r" ?([A-Z]) ?| (-)", r"\1\2", rounded))


def _place(x: str, y: str) -> str:
    return _attribute("x", x, "0") + _attribute("y", y, "0")


def _attribute(name: str, value: str, default: str = "") -> str:
    return "" if value == default else f" {name}='{value}'"


def _short(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0.0:g}"
