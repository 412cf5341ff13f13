"""The referee of Hearts."""
