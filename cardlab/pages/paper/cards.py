"""Reference cards are printed one to a page."""

from collections.abc import Sequence

from cardlab.game import Rules
from cardlab.language import _
from cardlab.pages import reference
from cardlab.pages.paper.sheet import sheet


def reference_cards(sets: Sequence[tuple[str, Rules]]) -> str:
    """Return a page for each title and its rules."""
    cards = [reference.as_html(rules, title, level=1) for title, rules in sets]
    return sheet("reference_cards", _("Reference cards"), cards=cards)
