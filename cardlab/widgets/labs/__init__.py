"""These are the buttons under a check in a lab."""
