"""The kernel of one of our pages is IPython's own, started with less waste and ready for it."""

import gc
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

_USUAL = ["-m", "ipykernel_launcher"]
_WARM_UP = "--IPKernelApp.code_to_run=__import__('cardlab.serve.warming').serve.warming.warm_up"


def for_page(name: str) -> list[str]:
    """Return the arguments by which a kernel gets ready for the notebook of this name."""
    page = name if re.fullmatch(r"[a-z0-9.-]+", name) else ""  # it becomes part of Python code
    return [f"{_WARM_UP}('{page}');"]


def quickened(command: list[str]) -> list[str]:
    """Return a kernel's command with this module in IPython's place, if it is for a page."""
    is_for_a_page = any(each.startswith(_WARM_UP) for each in command)
    if is_for_a_page and command[:3] == [sys.executable, *_USUAL]:
        return [sys.executable, "-P", "-m", __name__, *command[3:]]
    return command


@contextmanager
def importing() -> Iterator[None]:
    """Keep the garbage collector from searching again and again through what is imported."""
    known = len(sys.modules)
    gc.disable()
    try:
        yield
    finally:
        if len(sys.modules) > known:
            gc.freeze()
        gc.enable()


if __name__ == "__main__":
    with importing():
        sys.modules["debugpy"] = None  # type: ignore[assignment]  # a page has no debugger
        from ipykernel.kernelapp import IPKernelApp

        app: Any = IPKernelApp.instance()
        app.initialize()
    app.start()
