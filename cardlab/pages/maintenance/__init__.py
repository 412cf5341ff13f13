"""This runs only in a checkout, by `python -m cardlab.pages`. No kernel imports it."""
