"""Why a move is good, and what is wrong with another, from what the seat to move knows."""

import random
from itertools import islice

from cardlab.coach.reason import Reason
from cardlab.game import Move, View
from cardlab.language import N_


def reason_for(view: View, move: Move) -> Reason | None:
    """What speaks for a legal move, if anything that the course has words for."""
    if [*islice(view.sample(random.Random(0)).legal_moves(), 2)] == [move]:
        return Reason("forced", "basics-turns", N_("The rules allow no other move."), {})
    return None


def drawback_of(view: View, move: Move, better: Move) -> Reason | None:
    """What speaks against a legal move, and not against the better one."""
    return None
