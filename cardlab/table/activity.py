"""What a display can show: an exercise, a game, a replay, and so on."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, NamedTuple, Protocol

from cardlab.draw.scene import Spot
from cardlab.table.controls import Group
from cardlab.table.screen import Screen


class Pending(NamedTuple):
    """What happens unasked once a screen has come to rest."""

    wait: float | Future[Any]  # some seconds, or work that goes on in the background
    work: Callable[[], None]


class Activity(ABC):
    @abstractmethod
    def screen(self) -> Screen:
        """Return what is on show now, with what each control does."""

    def click(self, spot: Spot) -> None:  # noqa: B027
        """Answer a click on one of the screen's spots."""

    def pending(self) -> Pending | None:
        return None

    def watch(self) -> None:  # noqa: B027
        """Take in what other pages have stored."""

    def checkpoint(self) -> Callable[[], None]:
        """Return the way back to this moment, for when a later click fails halfway."""
        return lambda: None


class Form(Protocol):
    """Something that covers the table until it is closed."""

    def parts(self) -> Group:
        """Return the form as it stands. It is asked again after each press."""
