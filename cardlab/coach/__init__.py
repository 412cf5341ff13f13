"""Hints, reviews and puzzles."""
