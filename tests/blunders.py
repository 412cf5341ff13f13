"""Endings with a mistake so clear that no tuning of the bots can change it."""

from cardlab import casino
from cardlab.cards import PACK, read_cards, without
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
