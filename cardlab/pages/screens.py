"""The words of a screen as HTML, for a notebook and for an exported page alike."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from markupsafe import Markup

from cardlab.cards import Card
from cardlab.course.prose import to_html
from cardlab.draw.scene import Scene
from cardlab.language import Catalog, catalog
from cardlab.pages.notebooks.links import file_name
from cardlab.pages.rendering import render
from cardlab.table.notes import LineKind, Markdown, Note, QrCode, lines

_COLOURS = {"♣": "cardlab-clubs", "♦": "cardlab-red cardlab-diamonds", "♥": "cardlab-red"}
_CARD = "(?P<rank>10|[2-9JQKA])?(?P<suit>[♣♦♥♠])"
_MARKUP_OR_CARD = re.compile(f"<svg.*?</svg>|<[^>]*>|{_CARD}", re.DOTALL)


def html_of(notes: "Iterable[Note | None]") -> Markup:
    """Fill each note's template, which is named after its class."""
    return Markup().join(_html_of(note) for note in notes if note)


def html_lines(kind: LineKind, *texts: str) -> Markup:
    return html_of(lines(kind, *texts))


def coloured(html: str) -> Markup:
    """Give each card in some HTML its suit's colour, and make every suit a little larger."""

    def colour(found: re.Match[str]) -> str:
        return _card(found["rank"] or "", found["suit"]) if found["suit"] else found[0]

    return Markup(_MARKUP_OR_CARD.sub(colour, html))


def in_words(scene: Scene) -> Markup:
    """Return a scene as a list of sentences, in which a screen reader says each card's name."""

    def name(found: re.Match[str]) -> str:
        return _named(found["rank"], found["suit"], catalog()) if found["rank"] else found[0]

    return Markup(re.sub(_CARD, name, render("table/scene", lines=scene.in_words())))


def _html_of(note: Note) -> Markup:
    if isinstance(note, Markdown):
        html = to_html(note.text)
        return Markup(html if note.has_links else re.sub(r"</?a\b[^>]*>", "", html))
    if isinstance(note, QrCode):
        import segno  # only a live class needs it

        code = segno.make_qr(note.address, error="m")
        return Markup(code.svg_inline(omitsize=True, light="#fff", title=note.address))
    return render(_template_for(type(note).__name__), note=note, file_name=file_name)


@cache
def _template_for(class_name: str) -> str:
    return "table/" + re.sub("(?<=.)(?=[A-Z])", "_", class_name).lower()


@cache
def _card(rank: str, suit: str, name: str = "") -> str:
    return str(render("table/card", rank=rank, suit=suit, colour=_COLOURS.get(suit), name=name))


@lru_cache(maxsize=256)
def _named(rank: str, suit: str, _language: Catalog) -> str:
    return _card(rank, suit, Card.parse(rank + suit).name)
