"""The scores of Casino."""
