"""Casino.

>>> state = position(["3S 8H", "8C KH"], table="5D KC").play("3S builds 8 with 5D")
>>> [str(move) for move in state.legal_moves()]
['8C takes 5D 3S', 'trail 8C', 'KH takes KC', 'trail KH']
"""

import lazy_loader

from cardlab.casino.engine.dealing import deal, position
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import winners

__all__ = ["Rules", "deal", "position", "winners"]

# What game.py names is imported on first use, so that the engine loads alone.
_PARTS = (
    "bots chooser course editor effects habits lab_checks notation paper puzzles real reasons "
    "reference scene"
)
__getattr__, _dir, _names = lazy_loader.attach(__name__, _PARTS.split())
