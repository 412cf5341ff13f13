"""How a table waits, and where it does slow work."""

import time
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from contextvars import copy_context
from math import inf
from typing import Generic, Protocol, TypeAlias, TypeVar

from cardlab.game.thinking import Thinking

T = TypeVar("T")
Work: TypeAlias = Callable[[], Thinking[T]]  # not yet begun, so that it can go to another process


class Scheduler(Protocol):
    @property
    def has_background(self) -> bool:
        """Whether clicks are still answered while work that was started goes on."""

    def start(self, work: Work[T]) -> Future[T]:
        """Begin the work. To cancel its future drops it."""

    def call_later(self, seconds: float, work: Callable[[], None]) -> None: ...


class AtOnce:
    """A scheduler without threads or a clock: work is done on the spot, and no time passes."""

    has_background = False

    def start(self, work: Work[T]) -> Future[T]:
        (job := Job(work)).advance()
        return job.result

    def call_later(self, seconds: float, work: Callable[[], None]) -> None:
        pass


class Job(Generic[T]):
    """Work under way. It keeps the language in which it was started, whoever advances it."""

    def __init__(self, work: Work[T]) -> None:
        self.result: Future[T] = Future()
        self._context, self._steps = copy_context(), _steps_of(work)

    def advance(self, seconds: float = inf) -> None:
        """Take steps until the time is up, or until `result` is settled or cancelled."""
        with suppress(InvalidStateError):  # another thread has cancelled it at the last moment
            self._context.run(self._take_steps, time.perf_counter() + seconds)

    def _take_steps(self, until: float) -> None:
        try:
            while not self.result.cancelled():
                next(self._steps)
                if time.perf_counter() >= until:
                    return
            self._steps.close()
        except StopIteration as end:
            self.result.set_result(end.value)
        except Exception as error:
            self.result.set_exception(error)


def _steps_of(work: Work[T]) -> Thinking[T]:
    """Even the call is put off until the first step, where its errors are caught."""
    return (yield from work())
