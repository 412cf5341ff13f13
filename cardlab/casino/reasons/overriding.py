"""These reasons speak for a move in Casino before its points do: no choice, or the whole game."""

from cardlab.casino.engine.building import owned_values
from cardlab.casino.reasons.outlook import TablePlay
from cardlab.coach.reason import Catalogue, Facts
from cardlab.coach.reasoner import secures
from cardlab.game.ending import Fate
from cardlab.language import N_

MERITS: Catalogue[TablePlay] = Catalogue()
_LESSON = "casino-whole-game"


@MERITS.kind(
    "casino-owning",
    N_("You own a build, so you may not trail. The only move left is with the {card}."),
)
def _owner_must(play: TablePlay) -> Facts:
    turn = play.outlook.turn
    is_bound = owned_values(turn.table.builds, turn.seat) and not turn.rules.owner_may_trail
    return _only_move(play) if is_bound else None


@MERITS.kind("casino-trailing", N_("The only move that you may make is with the {card}."))
def _only_move(play: TablePlay) -> Facts:
    return None if play.others else {"card": play.card}


@MERITS.kind(
    _LESSON,
    N_("With these totals, this move lets you win the game in this round, whatever the others do."),
    is_general=True,
)
def _wins_game(play: TablePlay) -> Facts:
    return {} if secures(play.outlook.view, play.move, Fate.WON) else None


@MERITS.kind(
    _LESSON,
    N_("With these totals, some moves can lose the game in this round. This one lets you stay in."),
    is_general=True,
)
def _saves_game(play: TablePlay) -> Facts:
    return {} if secures(play.outlook.view, play.move, Fate.OPEN) else None
