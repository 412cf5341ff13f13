"""Waiting on a kernel's event loop, and slow work in a thread, so that clicks are answered."""

import asyncio
import contextvars
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

from IPython.core.getipython import get_ipython

from cardlab.table.scheduler import settle

T = TypeVar("T")


class KernelScheduler:
    @property
    def has_background(self) -> bool:
        """Only a kernel has an event loop that can pick up the result."""
        return hasattr(get_ipython(), "kernel")

    def start(self, work: Callable[[], T]) -> Future[T]:
        result: Future[T] = Future()
        # Not a pool, which a user's bot that never answers would block and keep alive.
        run = contextvars.copy_context().run
        threading.Thread(target=run, args=[settle, result, work], daemon=True).start()
        return result

    def call_later(self, seconds: float, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # outside a kernel there is no loop, and nobody watching
            asyncio.get_running_loop().call_later(seconds, work)
