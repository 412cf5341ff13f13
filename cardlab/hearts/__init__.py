"""Cancellation Hearts.

>>> state = position(["AD 2C", "KD 3C", "AD 4C", "3D 5C", "4D 6C", "5D 7C"])
>>> for card in "AD KD AD 3D 4D 5D".split():
...     state = state.play(card)
>>> state.turn  # the aces cancelled, so the king won
1
"""

import lazy_loader

from cardlab.hearts.engine.dealing import deal, position
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import winners

__all__ = ["Rules", "deal", "position", "winners"]

# What game.py names is imported on first use, so that the engine loads alone.
_PARTS = (
    "bots chooser course editor effects habits lab_checks notation paper puzzles real reasons "
    "reference scene"
)
__getattr__, _dir, _names = lazy_loader.attach(__name__, _PARTS.split())
