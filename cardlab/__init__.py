"""Learn Cancellation Hearts and Casino by playing them."""

import lazy_loader

__version__ = "1.0.0"  # the build reads it from here

# The names in __init__.pyi are imported on first use, so that the command starts quickly.
__getattr__, __dir__, _names = lazy_loader.attach_stub(__name__, __file__)
__all__ = ["Card", "IllegalMove", "Match", "Rank", "Suit", "casino", "hearts", "simulate"]
