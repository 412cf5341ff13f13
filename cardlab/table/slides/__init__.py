"""A walkthrough for a class, one step at a time."""
