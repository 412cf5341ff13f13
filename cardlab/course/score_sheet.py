"""A score sheet as rows of words. The engine says where each point comes from."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardlab.game import Names, Points, ScoreLine, State, side_names
from cardlab.language import N_, _, number, points, say
from cardlab.records.summary import why_it_ended

MOST_COLUMNS = 4  # with more sides than this, each has a row instead


@dataclass(frozen=True)
class Totals:
    before: Sequence[Points]
    after: Sequence[Points]
    winners: list[int]
    remark: str = ""


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""
    is_sum: bool = False


@dataclass(frozen=True)
class ScoreSheet:
    head: tuple[Cell, ...]
    rows: tuple[tuple[Cell, ...], ...]  # each begins with its title
    remarks: tuple[str, ...]


@dataclass(frozen=True)
class Standings:
    """Each side's name, and its total before this round."""

    totals: tuple[tuple[str, Points], ...]


def of_round(end: State, names: Names, game: Totals | None = None) -> ScoreSheet:
    notes = [event.tell(names) for event in end.view().history if event.explains_score]
    if end.is_partial and end.points is None:
        return ScoreSheet((), (), tuple(notes))
    scores = end.points or ()
    winners = game.winners if game else []
    sides = side_names(names, len(scores))
    grid = [
        [
            Cell(""),
            *(
                Cell(name, _("winner") if side in winners else "")
                for side, name in enumerate(sides)
            ),
        ],
        *map(_line, end.score_lines()),
        _figures(_("This round"), scores, is_sum=True),
    ]
    if game:
        grid += [_figures(_("Before"), game.before), _figures(_("Total"), game.after, is_sum=True)]
    if len(sides) > MOST_COLUMNS:
        grid = [list(column) for column in zip(*grid, strict=True)]
    if game and game.remark:
        notes.append(game.remark)
    if winners and (why := why_it_ended(end)):
        notes.append(why)
    head, *rows = map(tuple, grid)
    return ScoreSheet(head, tuple(rows), tuple(notes))


def standings(totals: Sequence[Points], names: Names) -> Standings:
    return Standings(tuple(zip(side_names(names, len(totals)), totals, strict=True)))


def _line(line: ScoreLine) -> list[Cell]:
    rate = points(line.worth)
    if line.paid == "each":
        rate = say(N_("{points} each"), points=rate)
    elif line.paid == "most" and not any(line.points):
        rate = _("tied, so nobody scores")
    cells = [
        Cell(number(score) if score else "–", _basis(line, count))
        for score, count in zip(line.points, line.counts, strict=True)
    ]
    return [Cell(_(line.title), rate), *cells]


def _basis(line: ScoreLine, count: int) -> str:
    if line.paid == "most":
        return say(N_("{count} taken"), count=count)
    needs_sum = count and line.paid == "each" and line.worth != 1
    return f"{count} × {number(line.worth)}" if needs_sum else ""


def _figures(title: str, figures: Sequence[Points], is_sum: bool = False) -> list[Cell]:
    return [Cell(text, is_sum=is_sum) for text in (title, *map(number, figures))]
