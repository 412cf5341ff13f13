"""What a game tells this part."""

from typing import Any, Protocol


class Teaching(Protocol):
    def __getattr__(self, name: str) -> Any: ...
