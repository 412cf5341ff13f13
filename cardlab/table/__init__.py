"""What each click does at the table of an exercise. It needs no Jupyter."""
