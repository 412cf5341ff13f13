"""A reference card is a game's rules on one page. The options choose its lines."""

from collections.abc import Iterable

from markupsafe import Markup

from cardlab.game import GAMES, Rules, game_of
from cardlab.game.game import AnyGame
from cardlab.language import N_, say
from cardlab.pages.rendering import render
from cardlab.records.house_rules import SavedRules


def games_with_cards() -> list[AnyGame]:
    return [game for game in GAMES.values() if game.reference]


def sets_of_rules(games: Iterable[AnyGame] | None = None) -> dict[str, tuple[str, Rules]]:
    """Return each preset and all saved house rules with a title, by names like `casino/royal`.

    Unless `games` are given, they are those of the games that have a reference card.
    """
    found = {}
    for game in games_with_cards() if games is None else games:
        saved = SavedRules(game.name)
        for name, title in saved.titles().items():
            title = say(N_("{game} – {rules}"), game=game.title, rules=title)
            found[f"{game.name}/{name.lower()}"] = title, saved.rules_named(name)
    return found


def sections(rules: Rules) -> dict[str, list[str]]:
    """Return the card's lines by their headings. Raise `ValueError` if the game has no card."""
    if not (reference := game_of(rules).reference):
        raise ValueError(say(N_("{game} has no reference card."), game=rules.title))
    found = reference().sections(rules)
    return {heading: kept for heading, lines in found.items() if (kept := list(lines))}


def as_html(rules: Rules, title: str, level: int = 2) -> Markup:
    """Return the card, with its title as a heading of that level."""
    return render("reference", title=title, sections=sections(rules), level=level)


def as_markdown(rules: Rules) -> str:
    parts = (
        "\n".join([f"### {heading}", "", *(f"- {line}" for line in lines)])
        for heading, lines in sections(rules).items()
    )
    return "\n\n".join([f"## {rules.title}", *parts])
