"""Worksheets and their keys, plans, reference cards and score sheets are made for print."""
