"""A live class: one room, its learners, and the three ways in which they work.

Nothing here knows of a network. `screens/` gives each browser its screen and takes its presses.
"""
