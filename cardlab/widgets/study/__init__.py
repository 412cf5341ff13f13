"""The table as a place to replay, annotate and set up games."""
