"""One page with the rules of a game. The options choose its lines, and the engine its figures."""

from html import escape

from cardlab.game import GAMES, Rules, game_of
from cardlab.language import N_, say
from cardlab.records.house_rules import SavedRules


def sets_of_rules() -> dict[str, tuple[str, Rules]]:
    """Each preset and all saved house rules with a title, by names like `casino/royal`."""
    found = {}
    for game, module in GAMES.items():
        kind, shelf = module.Rules, SavedRules(game)
        for name, title in shelf.titles().items():
            title = say(N_("{game} – {rules}"), game=kind.title, rules=title)
            found[f"{game}/{name.lower()}"] = title, shelf.rules_named(name)
    return found


def sections(rules: Rules) -> dict[str, list[str]]:
    """The card's lines, by their headings."""
    reference = game_of(rules).reference
    assert reference
    found = reference().sections(rules)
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
    return "\n\n".join([f"## {rules.title}", *parts])
