"""Whole games: the table with a screen for each seat, and the form for a new game."""
