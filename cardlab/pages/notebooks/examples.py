"""This has moved to maintenance/examples.py."""

from cardlab.pages.maintenance.examples import write_examples

__all__ = ["write_examples"]
