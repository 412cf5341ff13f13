"""Text and cards as HTML. Hearts and diamonds are hollow, so that suits survive a photocopier."""

import re
from collections.abc import Iterable
from html import escape

from cardlab.cards import Card, Suit
from cardlab.draw.art.suits import OUTLINES
from cardlab.draw.shapes import circle

_SUITS = {suit.symbol: suit for suit in Suit}
# The leaves stand apart, since a blurred copy turns the pack's own club into a spade.
_LEAVES = " ".join(circle(x, y, 21) for x, y in ((0, -35), (-32, 12), (32, 12)))
_STALKS = "M -4 -20 L 4 -20 L 4 4 L 16 4 L 16 12 L 4 12 L 4 44 L 15 55 L -15 55 L -4 44 L -4 12"
_OUTLINES = OUTLINES | {Suit.CLUBS: f"{_LEAVES} {_STALKS} L -16 12 L -16 4 L -4 4 Z"}
_CARD_OR_SUIT = re.compile("(10|[2-9JQKA])?([♣♦♥♠])[\ufe0e\ufe0f]?")


def pip_definitions() -> str:
    """What a page needs once, for all its pips."""
    symbols = "".join(
        f'<symbol id="pip-{suit.value}" viewBox="-54 -57 108 114"><path d="{outline}"/></symbol>'
        for suit, outline in _OUTLINES.items()
    )
    return f'<svg class="definitions" aria-hidden="true">{symbols}</svg>'


def pip(suit: Suit) -> str:
    return (
        f'<svg class="pip{" hollow" * suit.is_red}" role="img">'
        f'<title>{suit.symbol}</title><use href="#pip-{suit.value}"/></svg>'
    )


def text(words: str) -> str:
    """Anyone's words, escaped, with their suits drawn as on the cards."""
    return with_pips(escape(words))


def with_pips(html: str) -> str:
    return _CARD_OR_SUIT.sub(
        lambda found: f'<span class="named">{found[1] or ""}{pip(_SUITS[found[2]])}</span>', html
    )


def tag(name: str, words: str, css_class: str = "") -> str:
    """An element that holds text, or nothing if there is none."""
    attribute = f' class="{css_class}"' if css_class else ""
    return f"<{name}{attribute}>{text(words)}</{name}>" if words else ""


def face(card: Card) -> str:
    return f'<span class="card">{card.rank.symbol}{pip(card.suit)}</span>'


def faces(cards: Iterable[Card]) -> str:
    return f'<span class="cards">{"".join(map(face, cards))}</span>'
