"""Thousands of rounds at once, as arrays, for a search. A test holds them to `State`."""
