"""A class's bots are gathered from its hand-ins here, and a tournament's result is shown."""

import os
from collections.abc import Mapping
from os import PathLike
from types import ModuleType

from markupsafe import Markup

from cardlab import charts
from cardlab.bots.simulation import Row
from cardlab.bots.tournament.playing import SECONDS, play_tournament, standings
from cardlab.game import Rules
from cardlab.labs.showing import Shown
from cardlab.language import N_, _, say, say_count, speaking
from cardlab.pages.rendering import render
from cardlab.storage.errors import cannot_read

_MOST_DRAWN = 50


class Tournament:
    """A tournament has `rows` for the seats of its rounds, and `standings` for its bots."""

    def __init__(self, rows: list[Row]) -> None:
        self.rows, self.standings = rows, standings(rows)
        self._shown = _result(self.standings)

    def __repr__(self) -> str:
        return self._shown.text

    def _repr_html_(self) -> str:
        return self._shown.html


def tournament(
    game: ModuleType | str,
    bots: Mapping[str, str],
    deals: int = 40,
    *,
    seed: int = 0,
    rules: Rules | str = "standard",
    seconds: float = SECONDS,
    progress: bool = False,
    language: str | None = None,
) -> Tournament:
    """Let bots meet on the same deals. Each is a level, or Python text with a class `MyBot`.

    **This runs that text**, with all the rights of whoever calls it. A bot that fails, or takes
    more than `seconds` for a round, loses and stops no other.

    >>> result = tournament("casino", {"Ana": "import sys; sys.exit()", "House": "random"}, 2)
    >>> [(each["player"], each["won"], each["forfeits"]) for each in result.standings]
    [('House', 1.0, 0), ('Ana', 0.0, 4)]
    """
    with speaking(language):
        return Tournament(
            play_tournament(
                game, bots, deals, seed=seed, rules=rules, seconds=seconds, progress=progress
            )
        )


def class_bots(
    folder: str | PathLike[str] | None = None, *, language: str | None = None
) -> dict[str, str]:
    """Show the code of each bot in a class's hand-ins, and return it by name. None of it is run.

    The folder or ZIP is read as for the report, and defaults to that of the teacher's page.
    """
    from cardlab.classroom.hub import CLASS
    from cardlab.classroom.lab_marks import bot_of
    from cardlab.classroom.people.gathering import Gathered, gather
    from cardlab.classroom.uploads import class_folder

    with speaking(language):
        path = class_folder(os.fspath(folder or os.environ.get(CLASS, "")))
        notes = []
        try:
            gathered = gather(path) if folder or os.path.lexists(path) else Gathered()
        except OSError as error:
            gathered, notes = Gathered(), [cannot_read(path, error)]
        except ValueError as error:
            gathered, notes = Gathered(), [str(error)]
        # With its line break, no learner's code can pass for the name of a level.
        bots = {
            one.name: f"{code.rstrip()}\n" for one in gathered.learners if (code := bot_of(one))
        }
        found = say_count(
            "{count} bot was found in {folder}.",
            "{count} bots were found in {folder}.",
            len(bots),
            folder=path,
        )
        if without := [one.name for one in gathered.learners if one.name not in bots]:
            notes.append(say(N_("These learners have entered none: {names}."), names=without))
        notes += [f"{file}: {note}" for file, note in gathered.notes]
        if gathered.questions:
            notes.append(_("Someone may be here twice. The report asks you who is who."))
        if bots:
            notes.append(_("Click a name to read the code before you run it."))
        lines = [found, *notes]
        Shown("\n".join(lines), render("labs/class_bots", lines=lines, bots=bots)).show()
        return bots


def _result(table: list[Row]) -> Shown:
    summary = N_(
        "Each bot played {rounds} rounds, on the same {deals} deals. A tie counts as half a win."
    )
    summary = say(summary, rounds=table[0]["rounds"], deals=table[0]["rounds"] // 2)
    lines = [
        (
            1 + sum(other["won"] > row["won"] for other in table),
            row["player"],
            f"{row['won']:.0%} ± {row['margin']:.0%}",
            "–" if row["lead"] is None else f"{row['lead']:+.1f} ± {row['lead_margin']:.1f}",
        )
        for row in table
    ]
    problems = [(row["player"], _forfeits(row)) for row in table if row["forfeits"]]
    chart = charts.estimates(
        {row["player"]: (100 * row["won"], 100 * row["margin"]) for row in table[:_MOST_DRAWN]},
        reference=50,
        x_label=_("Rounds won (%)"),
    )
    text = [summary, *("{}. {}: {}, {}".format(*line) for line in lines), *map(": ".join, problems)]
    values = {"summary": summary, "lines": lines, "problems": problems}
    html = render("labs/standings", chart=Markup(chart._repr_html_()), **values)
    return Shown("\n".join(text), html)


def _forfeits(row: Row) -> str:
    return say_count(
        "It forfeited {count} round. {problem}",
        "It forfeited {count} rounds. {problem}",
        row["forfeits"],
        problem=row["problem"],
    )
