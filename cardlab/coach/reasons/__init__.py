"""The coach's reasons. Each is a fact of the view of the player to move."""

from cardlab.coach.reasons.reasoner import Reasoner
from cardlab.game import GAMES, View
from cardlab.lazy import Modules

_GAMES = Modules(__name__, GAMES)


def reasoner_for(view: View) -> Reasoner:
    reasoner: Reasoner = _GAMES[view.game].reasoner_for(view)
    return reasoner
