"""What there is to learn: the lessons and their exercises. `load` returns them."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
