"""A replay shows the totals that its records have, or else counts the rounds that are there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardlab.course.score_sheet import Totals
from cardlab.game import Points, State
from cardlab.game.ending import added, winners_after
from cardlab.language import _
from cardlab.records.record import Record
from cardlab.records.summary import matches


@dataclass(frozen=True)
class Standing:
    """This is how a match stands as one of its rounds begins."""

    before: tuple[Points, ...]
    is_whole: bool  # whether the file states the totals, or has every earlier round to its end
    is_last: bool = True  # a game that went on was not won here, whatever the rules now say

    def after(self, end: State) -> Totals:
        """Add a round that is over. Only the whole of a match can show who has won it."""
        points = end.points or ()
        can_end = self.is_whole and self.is_last
        winners = winners_after(self.before, points, end.rules) if can_end else []
        remark = self.remark if points else replace(self, is_whole=False).remark
        return Totals(self.before, added(self.before, points), winners, remark)

    @property
    def remark(self) -> str:
        partial = _("These totals count only the rounds that this file has to their end.")
        return "" if self.is_whole else partial


def standings(records: Sequence[Record]) -> Iterator[Standing | None]:
    """Yield one for each round, which is None for a round that stands alone."""
    for rounds in matches(records):
        if len(rounds) == 1 and not any(rounds[0].start.totals):
            yield None
            continue
        start = rounds[0].start
        standing = Standing((0,) * start.rules.sides(len(start.hands)), rounds[0].round == 1)
        for record in rounds:
            if record.start.totals:
                standing = Standing(record.start.totals, is_whole=True)
            yield replace(standing, is_last=record is rounds[-1])
            points = record.end.points
            after = added(standing.before, points) if points else standing.before
            standing = Standing(after, is_whole=standing.is_whole and points is not None)
