"""A table with real cards gets a reference card and a blank score sheet, made from its rules."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardlab.course.variants import end_of_the_game
from cardlab.game import Rules
from cardlab.language import N_, _, number, points, say
from cardlab.pages import reference
from cardlab.pages.paper.sheet import paper_of, sheet

_MOST_COLUMNS, _MOST_ROWS = 12, 36  # on a Letter page, with room to write


def reference_cards(sets: Sequence[tuple[str, Rules]]) -> str:
    """Return a page for each title and its rules."""
    cards = [reference.as_html(rules, title, level=1) for title, rules in sets]
    return sheet("reference_cards", _("Reference cards"), cards=cards)


def score_sheets(sets: Sequence[tuple[str, Rules]]) -> str:
    """Return a page for each title and its rules."""
    return sheet("score_sheets", _("Score sheets"), pages=[_page(*each) for each in sets])


def _page(title: str, rules: Rules) -> dict[str, object]:
    players = rules.player_counts[-1]
    sides, lines = rules.sides(players), [*_lines(players, rules)]
    sums = [_("This round")] if rules.target is None else [_("This round"), _("Total")]
    return {
        "title": title,
        "end": end_of_the_game(rules),
        "who": _("Name") if sides == players else _("Partners"),
        "sides": sides,
        "lines": lines,
        "sums": sums,
        "rounds_across": max(1, _MOST_COLUMNS // sides),
        "rounds_down": _MOST_ROWS // (1 + len(lines) + len(sums)),
    }


def _lines(players: int, rules: Rules) -> Iterator[tuple[str, str]]:
    """Yield the title of each line, and what it is worth."""
    lines = paper_of(rules).blank_score_lines(players, rules)
    for title, group in groupby(lines, lambda line: line.title):
        *others, line = group
        worth = points(line.worth)
        if line.paid == "each":
            worth = say(N_("{points} each"), points=worth)
        yield _(title), _(" or ").join([*(number(other.worth) for other in others), worth])
