"""This package is Casino's `Puzzles`."""

from cardlab.casino.puzzles.moves import card_of, in_words, tempting_moves
from cardlab.casino.puzzles.topics import TOPICS

__all__ = ["RULE_UNDER_TIP", "TOPICS", "card_of", "in_words", "tempting_moves"]

RULE_UNDER_TIP = {"tip-partner": "partners"}
