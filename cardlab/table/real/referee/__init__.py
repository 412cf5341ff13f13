"""The referee rules on real cards, which somebody taps."""
