"""Exported pages need no Python and no network, and their player knows no rule."""
