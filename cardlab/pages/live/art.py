"""The page holds the pack and the felt, so that a screen need only say what lies where."""

import json
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import islice
from typing import NamedTuple, TypeVar

from cardlab.cards import PACK, Card
from cardlab.draw.art import BACK, bold_face, face
from cardlab.draw.scene import COMPACT, Piece, Point, Scene, felt
from cardlab.draw.shapes import Shape
from cardlab.draw.svg import STYLE, Borrower, Writer, id_for
from cardlab.pages.rendering import render

T = TypeVar("T")
U = TypeVar("U")


class LaidOut(NamedTuple):
    """This is a scene as the wire carries it."""

    pieces: str  # as JSON
    shapes: dict[str, None]  # the entries for its drawings in a JSON object, each once
    description: str


encode = json.JSONEncoder(separators=(",", ":")).encode


def _once_for_each(most: int) -> Callable[[Callable[[T], U]], Callable[[T], U]]:
    """Cache by identity. Scenes share the very same pieces, and comparing them would be slow."""

    def decorate(function: Callable[[T], U]) -> Callable[[T], U]:
        seen: dict[int, tuple[U, T]] = {}  # holding the object keeps its id from any other

        def call(thing: T) -> U:
            if not (known := seen.get(id(thing))):
                if len(seen) >= most:
                    for oldest in [*islice(seen, most // 10)]:
                        del seen[oldest]
                known = seen[id(thing)] = function(thing), thing
            return known[0]

        return call

    return decorate


@cache
def _pack() -> tuple[Writer, str]:
    writer = Writer()
    for shape in (BACK, *map(face, PACK), *map(bold_face, PACK)):
        writer.markup(shape)
    return writer, "".join(map(writer.markup, felt(COMPACT)))


def definitions() -> str:
    return render("export/definitions", definitions=_pack()[0].definitions.values())


def empty_felt() -> str:
    return render("export/felt", size=COMPACT, style=STYLE, felt=_pack()[1])


@_once_for_each(1000)
def laid_out(scene: Scene) -> LaidOut:
    places, shapes = zip(*map(_drawn, scene.pieces), strict=True) if scene.pieces else ((), ())
    return LaidOut(f"[{','.join(places)}]", dict.fromkeys(shapes), " ".join(scene.in_words()))


@_once_for_each(20_000)
def _drawn(piece: Piece) -> tuple[str, str]:
    name, shape = _shape(piece.shapes, piece.grey, piece.badges)
    at = piece.x, piece.y, piece.scale, piece.angle
    return _place(piece.key, name, piece.card, at, piece.source), shape


@lru_cache(maxsize=8192)
def _place(
    key: str, shape: str, card: Card | None, at: tuple[float, ...], source: Point | None
) -> str:
    rounded = (round(each, digits) for each, digits in zip(at, (1, 1, 3, 1), strict=True))
    return encode([key, shape, str(card or ""), *rounded, source and [*map(round, source)]])


@lru_cache(maxsize=4096)
def _shape(shapes: tuple[Shape, ...], grey: float, badges: tuple[Shape, ...]) -> tuple[str, str]:
    parts = Piece("", shapes, 0, 0, grey=grey, badges=badges).drawn().shapes
    markup = "".join(map(Borrower(_pack()[0].definitions).markup, parts))
    return (name := id_for(markup)), f'"{name}":{encode(markup)}'
