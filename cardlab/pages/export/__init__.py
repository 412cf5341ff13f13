"""Pages that stand alone: they need no Python and no network, and their player knows no rule."""
