"""Hearts, as the registry holds it."""

from typing import TYPE_CHECKING

import cardlab.hearts
from cardlab.game.game import Game
from cardlab.hearts.engine.moves import Move
from cardlab.hearts.engine.state import State
from cardlab.hearts.engine.view import View, view_of

if TYPE_CHECKING:
    import cardlab.hearts.bots
    import cardlab.hearts.chooser
    import cardlab.hearts.course
    import cardlab.hearts.editor
    import cardlab.hearts.effects
    import cardlab.hearts.habits
    import cardlab.hearts.lab_checks
    import cardlab.hearts.notation
    import cardlab.hearts.paper
    import cardlab.hearts.puzzles
    import cardlab.hearts.real.referee
    import cardlab.hearts.real.scores
    import cardlab.hearts.reasons
    import cardlab.hearts.reference
    import cardlab.hearts.scene

GAME: Game[cardlab.hearts.Rules, State, View, Move] = Game(
    Rules=cardlab.hearts.Rules,
    deal=cardlab.hearts.deal,
    position=cardlab.hearts.position,
    winners=cardlab.hearts.winners,
    view_of=view_of,
    scenes=lambda: cardlab.hearts.scene,
    notation=lambda: cardlab.hearts.notation,
    bots=lambda: cardlab.hearts.bots,
    teaching=lambda: cardlab.hearts.course,
    choosers=lambda: cardlab.hearts.chooser,
    coaching=lambda: cardlab.hearts.reasons,
    habits=lambda: cardlab.hearts.habits,
    puzzles=lambda: cardlab.hearts.puzzles,
    effects=lambda: cardlab.hearts.effects,
    lab_checks=lambda: cardlab.hearts.lab_checks.CHECKS,
    editing=lambda: cardlab.hearts.editor,
    refereeing=lambda: cardlab.hearts.real.referee,
    scorekeeping=lambda: cardlab.hearts.real.scores,
    reference=lambda: cardlab.hearts.reference,
    paper=lambda: cardlab.hearts.paper,
)
