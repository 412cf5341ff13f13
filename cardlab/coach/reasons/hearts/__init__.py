"""The coach's reasons in Hearts."""

from cardlab.coach.reasons.hearts import choices, drawbacks, merits
from cardlab.coach.reasons.hearts.outlook import Outlook, Play
from cardlab.coach.reasons.reasoner import Reasoner
from cardlab.hearts.state import Phase
from cardlab.hearts.view import View


def reasoner_for(view: View) -> Reasoner:
    if view.phase is Phase.MOON:
        return Reasoner([choices.MOON], [], lambda _move: view, {})
    if view.phase is not Phase.PLAY:
        return Reasoner(
            [choices.MERITS],
            [choices.DRAWBACKS],
            lambda move: choices.Parting(view, move.cards),
            {},
            is_in_parts=True,
        )
    outlook = Outlook(view)
    return Reasoner(
        [merits.MERITS],
        [drawbacks.DRAWBACKS],
        lambda card: Play(outlook, card),
        {play.card: play for play in outlook.plays},
    )
