"""Hints, reviews and puzzles."""

from cardlab.coach.hints import hint
from cardlab.coach.reviews.rounds import review

__all__ = ["hint", "review"]
