"""What each of the three ways of working does for a learner's phone."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from cardlab.classroom.live.member import Member
from cardlab.draw.scene import COMPACT, Scene
from cardlab.table.controls import Part, Words, group
from cardlab.table.display import Display
from cardlab.table.notes import Note
from cardlab.table.screen import Screen

NO_TABLE = Scene((), size=COMPACT)


class Way(ABC):
    @abstractmethod
    def activity_of(self, member: Member) -> str:
        """Name what the learner has a display for, if anything. A new name opens a new one."""

    @abstractmethod
    def open(self, member: Member, display: Display) -> Callable[[], None] | None:
        """Start that activity. Return what must be called when its display is closed."""

    @abstractmethod
    def on_phone(self, member: Member, display: Display | None) -> Screen: ...

    @abstractmethod
    def about(self, member: Member) -> str:
        """Tell the teacher in a few words how the learner is getting on."""

    def moment_of(self, member: Member) -> str:
        """Name the moment since which presses are kept, to be made again on a new display."""
        return self.activity_of(member)

    def note_press(self, member: Member, display: Display) -> None:  # noqa: B027
        """Look at what a press has led to."""


def page(style: str, *parts: Part | None) -> Screen:
    """Return a screen with no cards on it."""
    return Screen(NO_TABLE, form=group(style, *parts, styles=["page", style]))


def words(id: str, *notes: Note, styles: tuple[str, ...] = ()) -> Words | None:
    return Words(id, notes, styles or (id,)) if notes else None
