"""The game can hang on how a moon is scored."""

from cardlab.bots.stakes import Stakes
from cardlab.game import Move, Points
from cardlab.game.ending import Fate, fate_of
from cardlab.game.thinking import Thinking
from cardlab.hearts.engine.moves import Moon
from cardlab.hearts.engine.scoring import round_points
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.view import View


def stakes_of(view: View) -> Thinking[Stakes | None]:
    def fate(move: Move) -> Fate:
        return fate_of(view.mover, view.totals, moon_points(view, move), view.rules)

    if view.phase is not Phase.MOON:
        return None
    yield
    return Stakes({move: fate(move) for move in view.legal_moves()}, fate)


def moon_points(view: View, move: Move) -> tuple[Points, ...]:
    return round_points(view.piles, view.rules, move == Moon(on_others=True))
