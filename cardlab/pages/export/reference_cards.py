"""The reference card on an exported page, which holds one for each set of rules."""

from html import escape

from cardlab.language import _
from cardlab.pages import reference


def cards_to_choose() -> str:
    """Return the list of rules, the button that prints, and the cards, of which one shows."""
    sets = [*reference.sets_of_rules().values()]
    options = "".join(f"<option>{escape(title)}</option>" for title, _rules in sets)
    cards = "".join(
        f"<article{' hidden' if index else ''}>{reference.as_html(rules, title)}</article>"
        for index, (title, rules) in enumerate(sets)
    )
    label, button = escape(_("Rules")), escape(_("Print"))
    return (
        f'<div class="reference"><p class="row"><label>{label} <select>{options}</select></label>'
        f'<button type="button" class="main">{button}</button></p>{cards}</div>'
    )
