"""How the bots play Casino."""

from cardlab.casino.bots.simple import MOST_OF_A_KIND, favourite

__all__ = ["MOST_OF_A_KIND", "favourite"]  # by which the course's tips choose a move
