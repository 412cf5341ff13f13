"""Annotated games: their commentary, their claims and their questions."""
