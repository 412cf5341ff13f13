"""The coach's reasons. Each is a fact of the view of the player to move."""

from cardlab.coach.reasons.reasoner import Reasoner
from cardlab.game import View, game_of


def reasoner_for(view: View) -> Reasoner:
    coaching = game_of(view).coaching
    assert coaching
    reasoner: Reasoner = coaching().reasoner_for(view)
    return reasoner
