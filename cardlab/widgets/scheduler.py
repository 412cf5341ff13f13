"""Waiting on a kernel's event loop, and slow work in a thread or in slices between clicks."""

import asyncio
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import TypeVar

from IPython.core.getipython import get_ipython

from cardlab.table.scheduler import Job, Work

T = TypeVar("T")

_SLICE = 0.035  # seconds; the step that is under way by then comes on top
_BREAK = 0.004  # a click takes several turns of the loop, which must not each wait for a slice


class KernelScheduler:
    has_threads = sys.platform != "emscripten"  # a browser's Python has none

    @property
    def has_background(self) -> bool:
        """Only a kernel, or a browser, has an event loop that can pick up the result."""
        return not self.has_threads or hasattr(get_ipython(), "kernel")

    def start(self, work: Work[T]) -> Future[T]:
        job = Job(work)
        if self.has_threads:
            # Not a pool, which a user's bot that never answers would block and keep alive.
            threading.Thread(target=job.advance, daemon=True).start()
        else:
            self.call_later(_BREAK, partial(self._take_a_slice, job))
        return job.result

    def call_later(self, seconds: float, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # outside a kernel there is no loop, and nobody watching
            asyncio.get_running_loop().call_later(seconds, work)

    def _take_a_slice(self, job: Job[T]) -> None:
        job.advance(_SLICE)
        if not job.result.done():
            self.call_later(_BREAK, partial(self._take_a_slice, job))
