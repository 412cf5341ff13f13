"""This package is Casino's `Coaching`."""

from cardlab.cards import Rank
from cardlab.casino.engine.view import View
from cardlab.casino.reasons import drawbacks, merits, overriding, reverse
from cardlab.casino.reasons.counting import tracked_facts as tracked_facts
from cardlab.casino.reasons.outlook import TableOutlook, TablePlay
from cardlab.casino.reasons.words import advice as advice
from cardlab.casino.reasons.words import doing as doing
from cardlab.coach.reasoner import Reasoner

SMALLEST_MISTAKE = 0.5
TRACKED_RANKS = sorted(Rank, key=lambda rank: rank is not Rank.ACE)


def reasoner_for(view: View) -> Reasoner:
    outlook, pros, cons = TableOutlook(view), [merits.MERITS], [drawbacks.DRAWBACKS]
    if view.rules.lowest_wins:
        pros, cons = [reverse.MERITS], [reverse.DRAWBACKS]
        if view.rules.must_capture:
            pros.append(reverse.FORCED_MERITS)
            cons.append(reverse.FORCED_DRAWBACKS)
    return Reasoner(
        [overriding.MERITS, *pros],
        cons,
        lambda move: TablePlay(outlook, move),
        {play.move: play for play in outlook.plays},
    )
