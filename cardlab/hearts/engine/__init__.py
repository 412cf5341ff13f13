"""This is the engine of Hearts: its rules, moves, states, views, events and scoring."""
