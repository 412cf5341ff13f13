"""Hints, reviews and puzzles."""

from cardlab.coach.hints import hint
from cardlab.coach.puzzles.making import puzzle
from cardlab.coach.reviews.rounds import review

__all__ = ["hint", "puzzle", "review"]
