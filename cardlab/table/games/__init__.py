"""Whole games: one host owns the game, and each person has a screen of it."""
