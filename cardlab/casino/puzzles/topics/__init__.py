"""These are the rules of Casino that have puzzles, in the order of the course."""

from cardlab.casino.puzzles.topics import moves, scoring, variants

TOPICS = moves.TOPICS | scoring.TOPICS | variants.TOPICS
