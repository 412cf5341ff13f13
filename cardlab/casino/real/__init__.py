"""Casino with real cards."""

import lazy_loader

__getattr__, _dir, _names = lazy_loader.attach(__name__, ["referee", "scores"])
