"""The expert: it plays each move out on deals that fit its view, and takes the best."""

import random
from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from itertools import islice

from cardlab.bots.appraisal import Appraisal
from cardlab.bots.stakes import stakes_of
from cardlab.game import Move, View


def appraise(view: View, seed: int = 0, also: Iterable[Move] = (), effort: float = 1) -> Appraisal:
    """Where there are too many moves to try, the likely ones are appraised, and those in `also`."""
    search = import_module(f"cardlab.{view.game}.bots.search")  # late, as NumPy is slow to import
    stakes = stakes_of(view)
    # Habit may overlook the one move that saves the game.
    safest = [max(stakes.listed, key=stakes.fate)] if stakes else []
    appraisal: Appraisal = search.appraise(view, random.Random(seed), [*also, *safest], effort)
    if stakes is None:
        return appraisal
    return replace(appraisal, fates={move: stakes.fate(move) for move in appraisal.advantages})


def expert(view: View, rng: random.Random, effort: float = 1) -> Move:
    first, *others = islice(view.legal_moves(), 2)
    return appraise(view, int(rng.random() * 2**32), effort=effort).best if others else first
