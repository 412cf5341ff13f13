"""These modules read the kinds of exercise from records, and judge their answers."""
