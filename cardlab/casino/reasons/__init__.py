"""The coach's reasons in Casino."""

from cardlab.casino.engine.view import View
from cardlab.casino.reasons import drawbacks, game, merits, reverse
from cardlab.casino.reasons.outlook import Outlook, Play
from cardlab.coach.reasons.reasoner import Reasoner


def reasoner_for(view: View) -> Reasoner:
    outlook, pros, cons = Outlook(view), [merits.MERITS], [drawbacks.DRAWBACKS]
    if view.rules.lowest_wins:
        pros, cons = [reverse.MERITS], [reverse.DRAWBACKS]
        if view.rules.must_capture:
            pros.append(reverse.FORCED_MERITS)
            cons.append(reverse.FORCED_DRAWBACKS)
    return Reasoner(
        [merits.FORCED, game.MERITS, *pros],
        cons,
        lambda move: Play(outlook, move),
        {play.move: play for play in outlook.plays},
    )
