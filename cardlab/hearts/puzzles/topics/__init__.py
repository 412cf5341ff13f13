"""These are the rules and tips of Hearts that have puzzles, in the order of the course."""

from cardlab.hearts.puzzles.topics import tips, tricks, whole_round

TOPICS = tricks.TOPICS | whole_round.TOPICS | tips.TOPICS
