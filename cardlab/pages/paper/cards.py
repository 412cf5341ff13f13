"""Reference cards, one to a page."""

from collections.abc import Sequence

from cardlab.game import Rules
from cardlab.language import _
from cardlab.pages import reference
from cardlab.pages.paper.ink import tag
from cardlab.pages.paper.sheet import sheet


def reference_cards(rules: Sequence[tuple[str, Rules]]) -> str:
    """A page for each title and its rules."""
    return sheet(_("Reference cards"), "\n".join(_card(*each) for each in rules))


def _card(title: str, rules: Rules) -> str:
    parts = "".join(
        f"<section>{tag('h2', heading)}<ul>{''.join(tag('li', line) for line in lines)}</ul>"
        "</section>"
        for heading, lines in reference.sections(rules).items()
    )
    return f'<article class="page reference">{tag("h1", title)}<div>{parts}</div></article>'
