"""A station is what one browser shows. It takes a press only for the screen that it was made on."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from cardlab.classroom.live.room import Room
from cardlab.language import speaking
from cardlab.table.controls import Button, Field, Group, Handlers, Part, Value
from cardlab.table.screen import Screen, Step, plain_screen


@dataclass(frozen=True)
class Shown:
    """This is all that is sent to a browser."""

    ticket: str  # which a press on this screen must bring back
    language: str
    screen: Screen
    steps: Sequence[Step] = ()
    shaken: str = ""


class Station(ABC):
    """The ticket changes with each press and with what is on offer, but not with mere words."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.on_change: Callable[[], None] = lambda: None
        self._epoch, self._count = secrets.token_hex(6), 0  # no ticket outlasts its host
        self._screen: Screen | None = None
        self._handlers: Handlers = {}
        self._offer: object = None
        self._steps: Sequence[Step] = ()

    @property
    @abstractmethod
    def language(self) -> str: ...

    @abstractmethod
    def compose(self) -> Screen:
        """Return the screen, with what the station's own controls do."""

    @abstractmethod
    def pass_on(self, control: str, value: Value | None) -> None:
        """Press a control that came with a display's screen."""

    def subject(self) -> object:
        """Return what tells this screen from an earlier one with the same controls."""
        return None

    def animation(self) -> tuple[Sequence[Step], str]:
        """Take the steps that lead to the screen, and the key of a spot that shakes."""
        steps, self._steps = self._steps, ()
        return steps, ""

    def changed(self, steps: Sequence[Step] = ()) -> None:
        self._screen, self._steps = None, steps or self._steps
        self.on_change()

    def shown(self) -> Shown:
        screen = self._current()
        self.room.save()
        return Shown(self._ticket, self.language, screen, *self.animation())

    def press(self, ticket: str, control: str, value: Value | None = None) -> bool:
        """Return whether the press counted. By then, it has been stored."""
        screen = self._current()
        if ticket != self._ticket or control not in _controls_on(screen):
            return False
        self._count += 1
        try:
            with speaking(self.language):
                if handler := self._handlers.get(control):
                    handler(value)
                else:
                    self.pass_on(control, value)
        finally:
            self.room.note_use()
            self.room.save()
            self.changed()
        return True

    @property
    def _ticket(self) -> str:
        return f"{self._epoch}-{self._count}"

    def _current(self) -> Screen:
        if self._screen is None:
            with speaking(self.language):
                self._handlers = Handlers()
                screen = plain_screen(self.compose(), self._handlers)
                offer = (
                    self.subject(),
                    [x.key for x in screen.spots],
                    [x.id for x in screen.actions],
                )
            self._count += offer != self._offer
            self._screen, self._offer = screen, offer
        return self._screen


def _controls_on(screen: Screen) -> Iterator[str]:
    """A form covers the table, but not the frame."""
    yield from _controls_in(*screen.frame, screen.form)
    if not screen.form:
        yield from (spot.key for spot in screen.spots)
        yield from _controls_in(*screen.actions, *screen.tools, screen.bar, screen.aside)


def _controls_in(*parts: Part | None) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Group):
            yield from _controls_in(*part.parts)
        elif isinstance(part, Field) or (isinstance(part, Button) and not part.is_disabled):
            yield part.id
