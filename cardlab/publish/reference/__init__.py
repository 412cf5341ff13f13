"""One page with the rules of a game. The options choose its lines, and the engine its figures."""

from html import escape

from cardlab.game import GAMES, Rules
from cardlab.lazy import Modules

_GAMES = Modules(__name__, GAMES)


def sections(rules: Rules) -> dict[str, list[str]]:
    """The card's lines, by their headings."""
    found = _GAMES[rules.game].sections(rules)
    return {heading: kept for heading, lines in found.items() if (kept := list(lines))}


def as_html(rules: Rules, title: str) -> str:
    parts = (
        f"<section><h3>{escape(heading)}</h3><ul>"
        + "".join(f"<li>{escape(line)}</li>" for line in lines)
        + "</ul></section>"
        for heading, lines in sections(rules).items()
    )
    return f"<h2>{escape(title)}</h2><div>{''.join(parts)}</div>"


def as_markdown(rules: Rules) -> str:
    parts = (
        "\n".join([f"### {heading}", "", *(f"- {line}" for line in lines)])
        for heading, lines in sections(rules).items()
    )
    return "\n\n".join([f"## {rules._title}", *parts])
