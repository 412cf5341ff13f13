"""How a table waits, and where it does slow work."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

T = TypeVar("T")


class Scheduler(Protocol):
    @property
    def has_background(self) -> bool:
        """Whether clicks are still answered while work that was started goes on."""

    def start(self, work: Callable[[], T]) -> Future[T]: ...

    def call_later(self, seconds: float, work: Callable[[], None]) -> None: ...


class AtOnce:
    """A scheduler without threads or a clock: work is done on the spot, and no time passes."""

    has_background = False

    def start(self, work: Callable[[], T]) -> Future[T]:
        result: Future[T] = Future()
        settle(result, work)
        return result

    def call_later(self, seconds: float, work: Callable[[], None]) -> None:
        pass


def settle(result: Future[T], work: Callable[[], T]) -> None:
    """Do the work, and give `result` its value or its error."""
    try:
        result.set_result(work())
    except Exception as error:
        result.set_exception(error)
