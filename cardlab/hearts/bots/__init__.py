"""This is how the bots play Hearts. What needs NumPy, which is slow to load, is imported late."""

import random
from collections.abc import Sequence

from cardlab.bots.appraisal import Appraisal
from cardlab.game import Move
from cardlab.game.thinking import Thinking
from cardlab.hearts.bots.simple import at_random, beginner
from cardlab.hearts.bots.stakes import stakes_of
from cardlab.hearts.engine.view import View

__all__ = ["appraise", "policies", "stakes_of"]


def _club(view: View, _rng: random.Random) -> Move:
    from cardlab.hearts.bots.club import club_move

    return club_move(view)


def appraise(
    view: View, rng: random.Random, also: Sequence[Move], effort: float
) -> Thinking[Appraisal]:
    from cardlab.hearts.bots.search import appraise

    return appraise(view, rng, also, effort)


policies = {"random": at_random, "beginner": beginner, "club": _club}
