"""The puzzles of Hearts."""
