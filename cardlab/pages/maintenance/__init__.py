"""What is run only in a checkout, by `python -m cardlab.pages`. No kernel imports it."""
