"""Setting up a position of Hearts."""
