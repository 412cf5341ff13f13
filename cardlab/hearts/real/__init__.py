"""Hearts with real cards."""
