"""Blank score sheets, whose lines and columns come from the engine."""

from collections.abc import Sequence
from itertools import groupby

from cardlab.course.exercises.rules_in_words import end_of_the_game
from cardlab.game import Rules
from cardlab.language import N_, _, number, points, say
from cardlab.pages.paper.diagram import GAMES
from cardlab.pages.paper.ink import tag
from cardlab.pages.paper.sheet import blank, sheet

_MOST_COLUMNS, _MOST_ROWS = 12, 36  # on a Letter page, with room to write


def score_sheets(rules: Sequence[tuple[str, Rules]]) -> str:
    """A page for each title and its rules."""
    return sheet(_("Score sheets"), "\n".join(_score_sheet(*each) for each in rules))


def _score_sheet(title: str, rules: Rules) -> str:
    players = rules.player_counts[-1]
    sides, labels = rules.sides(players), _labels(players, rules)
    across = max(1, _MOST_COLUMNS // sides)
    cells = ('<td class="first"></td>' + "<td></td>" * (sides - 1)) * across
    rows = "".join(f"<tr>{label}{cells}</tr>" for label in labels)
    round_title = say(N_("Round {number}"), number="___")  # a long game takes a second sheet
    heading = f'<th colspan="{sides}">{tag("span", round_title)}</th>'
    block = f'<tbody><tr class="rounds"><td></td>{heading * across}</tr>{rows}</tbody>'
    blocks = block * (_MOST_ROWS // (len(labels) + 1))
    who = _("Name") if sides == players else _("Partners")
    about = tag("span", _("Score sheet") + " · " + end_of_the_game(rules)) + blank(_("Date"))
    return (
        f'<article class="page scores">{tag("h1", title)}'
        f'<div class="blanks">{about}</div>'
        f"<table><thead><tr>{tag('th', who)}{cells}</tr></thead>{blocks}</table></article>"
    )


def _labels(players: int, rules: Rules) -> list[str]:
    labels = []
    lines = GAMES[rules.game].blank_score_lines(players, rules)
    for title, group in groupby(lines, lambda line: line.title):
        *others, line = group
        worth = points(line.worth)
        if line.paid == "each":
            worth = say(N_("{points} each"), points=worth)
        worth = _(" or ").join([*(number(other.worth) for other in others), worth])
        labels.append("<th>" + tag("span", _(title)) + " " + tag("small", worth) + "</th>")
    sums = [_("This round")] + [_("Total")] * (rules.target is not None)
    return labels + [tag("th", each, "sum") for each in sums]
