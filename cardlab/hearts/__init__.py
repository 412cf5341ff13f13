"""Cancellation Hearts.

>>> state = position(["AD 2C", "KD 3C", "AD 4C", "3D 5C", "4D 6C", "5D 7C"])
>>> for card in "AD KD AD 3D 4D 5D".split():
...     state = state.play(card)
>>> state.turn  # the aces cancelled, so the king won
1
"""

from cardlab.hearts.dealing import deal, position
from cardlab.hearts.rules import Rules
from cardlab.hearts.scoring import winners

__all__ = ["Rules", "deal", "position", "winners"]
