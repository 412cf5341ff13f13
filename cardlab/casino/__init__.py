"""Casino.

>>> state = position(["3S 8H", "8C KH"], table="5D KC").play("3S builds 8 with 5D")
>>> [str(move) for move in state.legal_moves()]
['8C takes 5D 3S', 'trail 8C', 'KH takes KC', 'trail KH']
"""

from cardlab.casino.dealing import deal, position
from cardlab.casino.rules import Rules
from cardlab.casino.scoring import winners

__all__ = ["Rules", "deal", "position", "winners"]
