"""Endings with a mistake so clear that no tuning of the bots can change it."""

import random
from itertools import islice

from cardlab import casino
from cardlab.bots.appraisal import Appraisal
from cardlab.cards import PACK, read_cards, without
from cardlab.coach.reviews import judging, mistakes
from cardlab.records import loads

# Citra plays last to a trick with the Q♠ in it. Her ace or king wins it; her 3 or 2 ducks.
QUEEN = """Game: hearts
Rules: plain
Names: Ana, Budi, Citra
Hand 1: 5♠ 4♦ 5♦ 6♦
Hand 2: Q♠ 7♦ 8♦ 9♦
Hand 3: A♠ K♠ 3♠ 2♠

5♠ Q♠ K♠
2♠ 4♦ 7♦
3♠ 5♦ 8♦
A♠ 6♦ 9♦
"""


def queen(text=QUEEN):
    (record,) = loads(text)
    return record


def before_the_queen():
    """The same, with the learner to move."""
    return queen().states[2]


def ten_of_diamonds():
    """Every card is known. Seat 0 must take the 10♦ now, or seat 1 will."""
    hands, table = ["TH 3C", "TS KH"], "TD QC"
    rest = without(PACK, read_cards(" ".join([*hands, table])))
    return casino.position(hands, table=table, taken=[rest[::2], rest[1::2]], last_capture=1)


def known_worth(monkeypatch, of_move, blur):
    """Put moves of a known worth, blurred by noise, in the place of the expert's appraisal."""

    def appraise(view, seed=0, also=(), effort=1):
        rng = random.Random(seed)
        moves = dict.fromkeys([*also, *islice(view.legal_moves(), 20)])
        leads = {
            move: [rng.gauss(of_move(view, move), blur) for _ in range(int(16 * effort))]
            for move in moves
        }
        yield
        return Appraisal(leads, dict.fromkeys(moves, 0.0))

    for module in (judging, mistakes):
        monkeypatch.setattr(module, "appraise", appraise)
