"""Long work is a generator that yields wherever it may pause, and returns its result.

A browser's Python has no threads, so there the table answers clicks between two such steps.
A step should take a desktop at most about 20 ms. No pause changes a result.
"""

from collections.abc import Generator, Iterable
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Thinking: TypeAlias = Generator[None, None, T]


def finished(thinking: Thinking[T]) -> T:
    """Take every step now, and return the result.

    >>> def count():
    ...     yield
    ...     return 1
    >>> finished(count())
    1
    """
    try:
        while True:
            next(thinking)
    except StopIteration as end:
        result: T = end.value
        return result


def one_by_one(items: Iterable[T]) -> Thinking[list[T]]:
    """List items that are slow to make, with a pause after each."""
    made = []
    for item in items:
        made.append(item)
        yield
    return made


def in_turn(thinkings: Iterable[Thinking[T]]) -> Thinking[list[T]]:
    """List the results of several pieces of work, since a comprehension cannot pause."""
    results = []
    for thinking in thinkings:
        results.append((yield from thinking))
    return results
