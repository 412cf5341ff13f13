"""Puzzles: positions of real rounds in which someone who misreads a rule goes wrong."""
