"""The host's one thread answers taps first. Other work takes turns, or goes to another process."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from functools import partial
from typing import TypeVar

from cardlab.game.thinking import finished
from cardlab.language import current, speaking
from cardlab.table.scheduler import Work

T = TypeVar("T")

_log = logging.getLogger("cardlab")
_TURNS_OF_A_REQUEST = 4  # of the event loop, from its first byte to its handler


class Turns:
    """It does one job at a time, and lets the loop look for new taps before each."""

    def __init__(self) -> None:
        self._jobs: deque[Callable[[], object]] = deque()
        self._loop = asyncio.get_running_loop()
        self._is_working = self._is_closed = False

    def add(self, job: Callable[[], object]) -> None:
        self._jobs.append(job)
        if not self._is_working:
            self._is_working = True
            self._loop.call_soon(self._wait_a_turn, _TURNS_OF_A_REQUEST)

    def add_later(self, seconds: float, job: Callable[[], object]) -> None:
        if seconds:
            self._loop.call_later(seconds, self.add, job)
        else:
            self.add(job)

    def close(self) -> None:
        self._is_closed = True

    def _wait_a_turn(self, turns: int) -> None:
        if turns:
            self._loop.call_soon(self._wait_a_turn, turns - 1)
        elif self._jobs and not self._is_closed:
            try:
                self._jobs.popleft()()
            except Exception:
                _log.exception("A job of the live class failed")
            self._loop.call_soon(self._wait_a_turn, _TURNS_OF_A_REQUEST)
        else:
            self._is_working = False


class Workers:
    """This scheduler thinks in processes, since a thread that thinks would slow every tap."""

    has_background = True

    def __init__(self, turns: Turns, count: int) -> None:
        self._turns, self._count = turns, count
        self._pool: ProcessPoolExecutor | None = None

    def start(self, work: Work[T]) -> Future[T]:
        job = partial(_in_language, current(), work)
        try:
            return self._ready().submit(job)
        except BrokenExecutor:  # one was killed
            self.close()
            return self._ready().submit(job)

    def call_later(self, seconds: float, work: Callable[[], None]) -> None:
        self._turns.add_later(seconds, work)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None

    def _ready(self) -> ProcessPoolExecutor:
        # A forked worker would hold the host's sockets open.
        context = multiprocessing.get_context("spawn")
        self._pool = self._pool or ProcessPoolExecutor(self._count, context, _begin_work)
        return self._pool


def _in_language(language: str, work: Work[T]) -> T:
    with speaking(language):
        return finished(work())


def _begin_work() -> None:
    """A worker yields to the host, leaves Ctrl+C to it, and ends with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_end_with_the_host, daemon=True).start()


def _end_with_the_host() -> None:
    if host := multiprocessing.parent_process():
        host.join()
        os._exit(0)
