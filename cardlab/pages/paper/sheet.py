"""Anything that is printed is put on this page."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from cardlab.cards import Suit
from cardlab.draw.art.suits import OUTLINES
from cardlab.draw.shapes import circle
from cardlab.game import GAMES
from cardlab.game.registry import OfAGame
from cardlab.language import N_, say
from cardlab.pages.document import document
from cardlab.pages.protocol import Paper
from cardlab.pages.rendering import render

_STYLE = Path(__file__).with_name("paper.css").read_text("utf-8")
_SCRIPT = 'document.getElementById("print").onclick = () => print();'

# The leaves stand apart, since a blurred copy turns the pack's own club into a spade.
_LEAVES = " ".join(circle(x, y, 21) for x, y in ((0, -35), (-32, 12), (32, 12)))
_STALKS = "M -4 -20 L 4 -20 L 4 4 L 16 4 L 16 12 L 4 12 L 4 44 L 15 55 L -15 55 L -4 44 L -4 12"
_OUTLINES = OUTLINES | {Suit.CLUBS: f"{_LEAVES} {_STALKS} L -16 12 L -16 4 L -4 4 Z"}
_SUITS = {suit.symbol: suit for suit in Suit}
# A suit that is the title of a pip is drawn already.
_CARD_OR_SUIT = re.compile("(10|[2-9JQKA])?(?<!<title>)([♣♦♥♠])[\ufe0e\ufe0f]?")


def paper_of(thing: OfAGame) -> Paper[Any, Any, Any]:
    """Return how the game of a state, a view or rules is printed, or raise `ValueError`."""
    game = GAMES[thing.game]
    if not game.paper:
        raise ValueError(say(N_("{game} has no worksheets or score sheets."), game=game.title))
    return game.paper()


def sheet(template: str, title: str, css: str = "", **values: object) -> str:
    """Fill a template of paper/, and return it as a whole page with a button that prints it."""
    body = render(f"paper/{template}", title=title, outlines=_OUTLINES, **values)
    return document(title, _STYLE + css, with_pips(body), _SCRIPT)


def with_pips(html: str) -> str:
    """Draw every suit in the text as on the cards, so that it survives a photocopier."""
    return _CARD_OR_SUIT.sub(lambda found: _named_card(found[1], found[2]), html)


@cache
def _named_card(rank: str | None, symbol: str) -> str:
    return render("paper/named_card", rank=rank or "", suit=_SUITS[symbol])
