"""Slow work in a thread, so that the kernel goes on answering clicks."""

import contextvars
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from IPython.core.getipython import get_ipython

T = TypeVar("T")


def is_possible() -> bool:
    """Only a kernel has an event loop that can pick up the result."""
    return hasattr(get_ipython(), "kernel")


def start(work: Callable[[], T]) -> Future[T]:
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)

    # Not a pool, which a user's bot that never answers would block and keep alive.
    threading.Thread(target=contextvars.copy_context().run, args=[run], daemon=True).start()
    return result
