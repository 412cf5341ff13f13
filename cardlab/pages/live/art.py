"""The page holds the pack and the felt, so that a screen need only say what lies where."""

import json
from functools import cache, lru_cache
from typing import NamedTuple

from cardlab.cards import PACK
from cardlab.draw.art import BACK, bold_face, face
from cardlab.draw.scene import COMPACT, Piece, felt
from cardlab.draw.svg import STYLE, Borrower, Writer, id_for
from cardlab.pages.rendering import render


class Drawn(NamedTuple):
    """Both are JSON: where a piece lies, and the entry for its drawing among a screen's shapes."""

    place: str
    shape: str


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


@lru_cache(maxsize=20_000)
def drawn(piece: Piece) -> Drawn:
    markup = "".join(map(Borrower(_pack()[0].definitions).markup, piece.drawn().shapes))
    name, card = id_for(markup), str(piece.card or "")
    source = piece.source and [*map(round, piece.source)]
    at = round(piece.x, 1), round(piece.y, 1), round(piece.scale, 3), piece.angle
    place = json.dumps([piece.key, name, card, *at, source], separators=(",", ":"))
    return Drawn(place, f'"{name}":{json.dumps(markup)}')
