"""The scores of Hearts."""
