"""The page of a live class, and its screens as they go over the wire."""
