"""These are the rules and tips of Casino that have puzzles, in the order of the course."""

from cardlab.casino.puzzles.topics import moves, scoring, tips, variants

TOPICS = moves.TOPICS | scoring.TOPICS | variants.TOPICS | tips.TOPICS
