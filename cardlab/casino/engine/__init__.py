"""This is the engine of Casino: its rules, moves, states, views, events and scoring."""
