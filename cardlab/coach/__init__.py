"""Hints, reviews and puzzles."""

from cardlab.coach.reviews.rounds import review

__all__ = ["review"]
