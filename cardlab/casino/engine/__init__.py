"""The engine of Casino: its rules, moves, states, views, events and scoring."""
