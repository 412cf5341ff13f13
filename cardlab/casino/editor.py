"""Setting up a position of Casino."""
