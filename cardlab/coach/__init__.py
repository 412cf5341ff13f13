"""Hints, reviews and puzzles."""

from typing import TYPE_CHECKING

from cardlab import lazy

if TYPE_CHECKING:
    from cardlab.coach.hints import hint
    from cardlab.coach.puzzles.making import puzzle
    from cardlab.coach.reviews.rounds import review

__all__ = ["hint", "puzzle", "review"]

lazy.export(__name__, hint="hints", puzzle="puzzles.making", review="reviews.rounds")
