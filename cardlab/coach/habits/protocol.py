"""What the coach needs to know of a game to call its habits by name."""

from collections.abc import Mapping
from typing import Protocol


class HabitNames(Protocol):
    """A mistake whose reason is not listed here goes by the title of the reason's lesson."""

    @property
    def KINDS_BY_HABIT(self) -> Mapping[str, str]:
        """Each habit has the kinds of reason that show it, with spaces between them.

        Its name follows “Your costliest habit:”. A drawback shows it by holding for the move that
        was played, and a merit by holding for the better move alone.
        """
