"""Casino with real cards."""
