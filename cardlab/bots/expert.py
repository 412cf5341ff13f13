"""The expert plays each move out on deals that fit its view, and takes the best."""

import random
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from cardlab.bots.appraisal import Appraisal
from cardlab.bots.stakes import find_stakes
from cardlab.game import Move, View, game_of
from cardlab.game.thinking import Thinking


def appraise(
    view: View, seed: int = 0, also: Iterable[Move] = (), effort: float = 1
) -> Thinking[Appraisal]:
    """Return what the moves are worth: all, or among many the likely ones and those in `also`."""
    search = game_of(view).bots().appraise
    if search is None:
        raise ValueError(f"{view.rules.title} has no search to say what a move is worth.")
    stakes = yield from find_stakes(view)
    if stakes is None:
        return (yield from search(view, random.Random(seed), [*also], effort))
    # Habit may overlook the one move that saves the game.
    appraisal = yield from search(view, random.Random(seed), [*also, stakes.safest], effort)
    return replace(appraisal, fates={move: stakes.fate(move) for move in appraisal.advantages})


def expert_move(view: View, rng: random.Random) -> Thinking[Move]:
    first, *others = islice(view.legal_moves(), 2)
    return (yield from appraise(view, int(rng.random() * 2**32))).best if others else first
