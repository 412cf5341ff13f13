"""Casino, as the registry holds it."""

from typing import TYPE_CHECKING

import cardlab.casino
from cardlab.casino.engine.moves import Move
from cardlab.casino.engine.state import State
from cardlab.casino.engine.view import View, view_of
from cardlab.game.game import Game

if TYPE_CHECKING:
    import cardlab.casino.bots
    import cardlab.casino.chooser
    import cardlab.casino.course
    import cardlab.casino.editor
    import cardlab.casino.effects
    import cardlab.casino.habits
    import cardlab.casino.lab_checks
    import cardlab.casino.notation
    import cardlab.casino.paper
    import cardlab.casino.puzzles
    import cardlab.casino.real.referee
    import cardlab.casino.real.scores
    import cardlab.casino.reasons
    import cardlab.casino.reference
    import cardlab.casino.scene

GAME: Game[cardlab.casino.Rules, State, View, Move] = Game(
    Rules=cardlab.casino.Rules,
    deal=cardlab.casino.deal,
    position=cardlab.casino.position,
    winners=cardlab.casino.winners,
    view_of=view_of,
    scenes=lambda: cardlab.casino.scene,
    notation=lambda: cardlab.casino.notation,
    bots=lambda: cardlab.casino.bots,
    teaching=lambda: cardlab.casino.course,
    choosers=lambda: cardlab.casino.chooser,
    coaching=lambda: cardlab.casino.reasons,
    habits=lambda: cardlab.casino.habits,
    puzzles=lambda: cardlab.casino.puzzles,
    effects=lambda: cardlab.casino.effects,
    lab_checks=lambda: cardlab.casino.lab_checks.CHECKS,
    editing=lambda: cardlab.casino.editor,
    refereeing=lambda: cardlab.casino.real.referee,
    scorekeeping=lambda: cardlab.casino.real.scores,
    reference=lambda: cardlab.casino.reference,
    paper=lambda: cardlab.casino.paper,
)
