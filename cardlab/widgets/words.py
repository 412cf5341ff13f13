"""A scene as a list of sentences."""

import re
from functools import lru_cache
from html import escape

from cardlab.cards import Card
from cardlab.draw.scene import Scene
from cardlab.language import Catalog, catalog
from cardlab.widgets.panel import coloured


def in_words(scene: Scene) -> str:
    lines = " ".join(f"<li>{escape(line)}</li>" for line in scene.in_words())
    named = re.sub("(?:10|[2-9JQKA])[♣♦♥♠]", lambda label: _named(label[0], catalog()), lines)
    return f"<ul>{named}</ul>"


@lru_cache(maxsize=256)
def _named(label: str, _language: Catalog) -> str:
    """A screen reader says "queen of spades" where the eye sees "Q♠"."""
    name = escape(Card.parse(label).name)
    return f'<span role="img" aria-label="{name}">{coloured(label)}</span>'
