"""The totals of a match in a file, round by round."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardlab.course.score_sheet import Totals
from cardlab.game import GAMES, Points, State
from cardlab.language import _
from cardlab.records.record import Record
from cardlab.records.summary import matches


@dataclass(frozen=True)
class Standing:
    """How a match stands as one of its rounds begins."""

    before: tuple[Points, ...]
    is_whole: bool  # whether the file has every earlier round, each to its end

    def after(self, end: State) -> Totals:
        """Add a round that is over. Only the whole of a match can show who has won it."""
        totals = [sum(pair) for pair in zip(self.before, end.points or (), strict=True)]
        winners = GAMES[end.game].winners(totals, end.rules) if self.is_whole else []
        return Totals(self.before, totals, winners, self.remark)

    @property
    def remark(self) -> str:
        partial = _("These totals count only the rounds that this file has to their end.")
        return "" if self.is_whole else partial


def standings(records: Sequence[Record]) -> Iterator[Standing | None]:
    """Yield one for each round, which is None for a round that stands alone."""
    for rounds in matches(records):
        if len(rounds) == 1:
            yield None
            continue
        start = rounds[0].start
        standing = Standing((0,) * start.rules._sides(len(start.hands)), rounds[0].round == 1)
        for record in rounds:
            yield standing
            if (end := record.end).is_over:
                standing = Standing(tuple(standing.after(end).after), standing.is_whole)
            else:
                standing = Standing(standing.before, is_whole=False)
