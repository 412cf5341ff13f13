"""What speaks for a move in Casino on which the whole game hangs, whatever the rules."""

from cardlab.casino.reasons.outlook import Play
from cardlab.coach.reason import Catalogue, Facts
from cardlab.coach.reasoner import secures
from cardlab.game.ending import Fate
from cardlab.language import N_

MERITS: Catalogue[Play] = Catalogue()
_LESSON = "casino-whole-game"


@MERITS.kind(
    "wins-game",
    _LESSON,
    N_("With these totals, this move lets you win the game in this round, whatever the others do."),
    is_general=True,
)
def _wins_game(play: Play) -> Facts:
    return {} if secures(play.outlook.view, play.move, Fate.WON) else None


@MERITS.kind(
    "saves-game",
    _LESSON,
    N_("With these totals, some moves can lose the game in this round. This one lets you stay in."),
    is_general=True,
)
def _saves_game(play: Play) -> Facts:
    return {} if secures(play.outlook.view, play.move, Fate.OPEN) else None
