"""A round among people and bots: one host owns it, and each person has a screen of it."""
