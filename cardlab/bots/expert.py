"""The expert: it plays each move out on deals that fit its view, and takes the best."""

import random
from collections.abc import Iterable
from itertools import islice

from cardlab.bots import casino_search
from cardlab.bots.appraisal import Appraisal
from cardlab.casino.view import View as CasinoView
from cardlab.game import Move, View
from cardlab.hearts.view import View as HeartsView


def appraise(view: View, seed: int = 0, also: Iterable[Move] = (), effort: float = 1) -> Appraisal:
    """Where there are too many moves to try, the likely ones are appraised, and those in `also`."""
    if isinstance(view, CasinoView):
        return casino_search.appraise(view, random.Random(seed), list(also), effort)
    from cardlab.bots import hearts_search  # NumPy is slow to import

    assert isinstance(view, HeartsView)
    return hearts_search.appraise(view, random.Random(seed), list(also), effort)


def expert(view: View, rng: random.Random, effort: float = 1) -> Move:
    first, *others = islice(view.legal_moves(), 2)
    return appraise(view, int(rng.random() * 2**32), effort=effort).best if others else first
