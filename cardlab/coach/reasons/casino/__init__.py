"""The coach's reasons in Casino."""

from cardlab.casino.view import View
from cardlab.coach.reasons.casino import drawbacks, merits, reverse
from cardlab.coach.reasons.casino.outlook import Outlook, Play
from cardlab.coach.reasons.reasoner import Reasoner


def reasoner_for(view: View) -> Reasoner:
    outlook, is_reverse = Outlook(view), view.rules.lowest_wins
    return Reasoner(
        [merits.FORCED, reverse.MERITS if is_reverse else merits.MERITS],
        [reverse.DRAWBACKS if is_reverse else drawbacks.DRAWBACKS],
        lambda move: Play(outlook, move),
        {play.move: play for play in outlook.plays},
    )
