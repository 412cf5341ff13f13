"""A hand-in file carries a learner's progress to another device."""
