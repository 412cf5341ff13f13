"""What a game tells this part."""

from typing import Any, Protocol


class Choosers(Protocol):
    def __getattr__(self, name: str) -> Any: ...


class Editing(Protocol):
    def __getattr__(self, name: str) -> Any: ...
