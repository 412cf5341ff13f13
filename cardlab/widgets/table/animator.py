"""Running an animation from the kernel's event loop, so that a click is handled between frames."""

import asyncio
import time
from collections.abc import Iterator
from typing import TypeAlias

from cardlab.widgets.maker import Guard

FRAME = 1 / 30

Animation: TypeAlias = Iterator[float]  # draws a frame, then yields the seconds until the next


def progress(seconds: float) -> Iterator[float]:
    """Yield shares of a stretch of real time. A slow machine drops frames and keeps pace."""
    start = time.monotonic() - FRAME
    while (elapsed := time.monotonic() - start) < seconds:
        yield elapsed / seconds


class Animator:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._running: Animation | None = None

    def start(self, animation: Animation) -> None:
        self._running = animation
        self._step(animation)

    def stop(self) -> None:
        self._running = None

    def _step(self, animation: Animation) -> None:
        if animation is self._running and (pause := next(animation, None)) is not None:
            loop = asyncio.get_running_loop()
            loop.call_later(pause, self._guard, lambda: self._step(animation))
