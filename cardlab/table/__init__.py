"""What each click does in an exercise, a game, a replay or a slide. It needs no Jupyter.

An `Activity` says what is on show, as a `Screen`. A `Display` hands that screen out as plain data,
and takes presses by the id of a control. In `live/`, each person has a display of their own.
"""
