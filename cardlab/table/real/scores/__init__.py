"""The scorekeeper."""
