"""What a game tells this part."""

from typing import Any, Protocol


class Notation(Protocol):
    def __getattr__(self, name: str) -> Any: ...
