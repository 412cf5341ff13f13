"""What a game tells this part."""

from typing import Any, Protocol


class Paper(Protocol):
    def __getattr__(self, name: str) -> Any: ...


class Reference(Protocol):
    def __getattr__(self, name: str) -> Any: ...
