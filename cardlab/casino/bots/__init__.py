"""This is how the bots play Casino. The search is imported late, as a lesson does not need it."""

import random
from collections.abc import Sequence

from cardlab.bots.appraisal import Appraisal
from cardlab.casino.bots.club import club_move
from cardlab.casino.bots.simple import at_random, beginner
from cardlab.casino.bots.stakes import stakes_of
from cardlab.casino.engine.view import View
from cardlab.game import Move
from cardlab.game.thinking import Thinking

__all__ = ["appraise", "policies", "stakes_of"]

policies = {"random": at_random, "beginner": beginner, "club": club_move}


def appraise(
    view: View, rng: random.Random, also: Sequence[Move], effort: float
) -> Thinking[Appraisal]:
    from cardlab.casino.bots.search import appraise

    return appraise(view, rng, also, effort)
