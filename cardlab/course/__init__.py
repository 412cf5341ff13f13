"""The course is what there is to learn. `load` returns its lessons, with their exercises."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
