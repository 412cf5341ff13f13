"""The referee of Casino."""
