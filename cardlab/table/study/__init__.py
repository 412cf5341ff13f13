"""A learner's own games, and the position editor."""
