"""These are the rules of Hearts that have puzzles, in the order of the course."""

from cardlab.hearts.puzzles.topics import tricks, whole_round

TOPICS = tricks.TOPICS | whole_round.TOPICS
