"""Tiny is a third game, which shows that a game can be added with no change under cardlab/.

The fixture `tiny` registers it for one test. Its rules are in rulebook.md.
"""

from tests.tiny.engine import Rules, deal, position, winners

__all__ = ["Rules", "deal", "position", "winners"]
