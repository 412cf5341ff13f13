"""A sheet in words and figures: what comes next, the totals, and every round."""

from collections.abc import Iterator

from cardlab.course.score_sheet import Cell, ScoreSheet
from cardlab.course.variants import end_of_the_game, variant
from cardlab.game import Rules
from cardlab.language import N_, _, date_and_time, number, say
from cardlab.table.notes import Points, Status
from cardlab.table.real.scores.counting import scorekeeping_of
from cardlab.table.real.scores.sheet import MOST_ROUNDS, Sheet
from cardlab.table.real.scores.standing import Row, Standing


def rules_and_target(rules: Rules) -> str:
    named, end = variant(rules), end_of_the_game(rules)
    return named if named.endswith(end) else f"{named} · {end}"


def begun(sheet: Sheet) -> str:
    return date_and_time(sheet.begun.astimezone())


def what_now(standing: Standing) -> Status:
    """Name the winners, or say how the next round is dealt."""
    names, rules = standing.sheet.names, standing.rules
    if standing.winners:
        called = [name for side in standing.winners for name in names[side :: len(standing.sides)]]
        won = say(N_("{names} won the game!"), names=called)
        return Status(" ".join(_why_it_is_over(standing)), "right", won)
    if standing.is_full:
        full = N_("A sheet holds {most} rounds. Start a new game to play on.")
        return Status(say(full, most=MOST_ROUNDS), "wrong")
    start = standing.next_start
    deals = N_("Round {number}: {name} deals")
    heading = say(deals, number=len(standing.rows) + 1, name=names[start.dealer])
    said = scorekeeping_of(rules).dealing(start, names)
    if standing.rows and rules.target is not None and max(standing.totals) >= rules.target:
        said = [_("The target is reached, but the lead is shared, so you play on."), *said]
    return Status(" ".join(said), "shown", heading)


def _why_it_is_over(standing: Standing) -> Iterator[str]:
    target = standing.rules.target
    if standing.is_ended_by_no_score:
        yield _("Nobody scored in this round, so the game is over.")
    elif target is not None:
        there = zip(standing.sides, standing.totals, strict=True)
        names = [name for name, total in there if total >= target]
        yield say(N_("{names} reached {target}."), names=names, target=target)
    if len(standing.winners) > 1:
        yield _("A tie shares the win.")
    if late := [row.number for row in standing.rows if row.totals is None]:
        ended = N_("The game ended with round {number}, so later rounds do not count.")
        yield say(ended, number=late[0] - 1)


def totals(standing: Standing) -> Points:
    """List the sides with the best total first."""
    listed = zip(standing.sides, standing.totals, strict=True)
    ranked = sorted(listed, key=lambda each: each[1], reverse=not standing.rules.fewer_is_better)
    return Points((), tuple((name, number(total)) for name, total in ranked))


def grid(standing: Standing) -> ScoreSheet:
    names = standing.sheet.names
    head = Cell(_("Round"), _("Dealer")), *map(Cell, standing.sides)
    rows = [(Cell(str(row.number), names[row.dealer]), *_cells(row)) for row in standing.rows]
    sums = (Cell(each, is_sum=True) for each in (_("Total"), *map(number, standing.totals)))
    remarks = [
        say(N_("Round {number}: {remark}"), number=row.number, remark=remark)
        for row in standing.rows
        for remark in row.score.remarks
    ]
    return ScoreSheet(head, (*rows, tuple(sums)), tuple(remarks))


def _cells(row: Row) -> list[Cell]:
    scored = map(number, row.score.points)
    if row.totals is None:
        return [Cell(f"({each})") for each in scored]
    so_far = (f"= {number(total)}" if row.number > 1 else "" for total in row.totals)
    return [Cell(*each) for each in zip(scored, so_far, strict=True)]
