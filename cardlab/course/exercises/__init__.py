"""The kinds of exercise, how they are read from a record, and how their answers are judged."""
