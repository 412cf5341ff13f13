"""This part has what a teacher needs for a class: materials, hand-ins and reports."""
