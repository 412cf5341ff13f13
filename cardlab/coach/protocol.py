"""What a game tells this part."""

from typing import Any, Protocol


class Coaching(Protocol):
    def __getattr__(self, name: str) -> Any: ...


class Puzzles(Protocol):
    def __getattr__(self, name: str) -> Any: ...
