"""This has moved to maintenance/texts.py."""

from cardlab.pages.maintenance.texts import sources

__all__ = ["sources"]
