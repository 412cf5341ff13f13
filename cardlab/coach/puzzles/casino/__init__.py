"""The puzzles of Casino."""
