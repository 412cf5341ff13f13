"""The cells of the labs call these: checks, the learner's own rounds, and a class's tournament."""

from cardlab.labs.open_lab import start
from cardlab.labs.own_games import own_rounds
from cardlab.labs.tournaments import class_bots, tournament

__all__ = ["class_bots", "own_rounds", "start", "tournament"]
