"""What a controller asks the table to show."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from html import escape
from typing import Any, Literal, Protocol, TypeAlias, runtime_checkable

from cardlab.draw.scene import Beat, Scene, Spot

Tone: TypeAlias = Literal["plain", "right", "good", "wrong", "shown"]
Wait: TypeAlias = float | Future[Any]  # some seconds, or work that goes on in the background


@dataclass(frozen=True)
class Action:
    label: str
    run: Callable[[], object]
    is_main: bool = False
    role: Literal["", "help", "why", "restart", "step"] = ""  # which a page does in its own way
    is_confirmation: bool = False  # it must not fall to the rest of a double click, or a held key


@dataclass(frozen=True)
class Status:
    text: str = ""
    tone: Tone = "plain"
    heading: str = ""
    details: str = ""


@dataclass(frozen=True)
class Choices:
    """The part of a screen that changes as cards are chosen."""

    status: Status
    actions: list[Action]
    caption: str
    rule: str  # the id of the rule that is in the way, if one is


def problem_note(problem: str) -> str:
    """Return the HTML for a screen's `note` on work that is not kept, or nothing for no problem."""
    return f'<p class="cardlab-problem">{escape(problem)}</p>' if problem else ""


@dataclass(frozen=True)
class Step:
    beat: Beat
    status: Status


@dataclass(frozen=True)
class Screen:
    scene: Scene
    prompt: str
    status: Status
    actions: list[Action]  # what to do now
    tools: list[Action]  # always at hand
    spots: Sequence[Spot] = ()  # those that can be chosen
    chosen: frozenset[str] = frozenset()
    on_spot: Callable[[Spot], None] = lambda _spot: None
    note: str = ""  # HTML: hints, or a rule
    sheet: str = ""  # HTML that lies over the felt
    bar: object = None  # a widget under the felt
    aside: object = None  # a widget in the panel
    then: tuple[Wait, Callable[[], None]] | None = None  # what to do unasked
    watch: Callable[[], None] = lambda: None  # looks for what other pages stored, while on show
    is_unsaved: bool | None = None  # the page keeps its kernel for as long; None: as before
    restore: Callable[[], None] = lambda: None  # takes the controller back to this screen


class Display(Protocol):
    """The table widget, or what records its screens for a page."""

    is_compact: bool

    def show(self, screen: Screen, steps: Sequence[Step] = ()) -> None: ...

    def redraw(self, screen: Callable[[], Screen]) -> None:
        """Show a screen at rest, which a display that needs none of it leaves unmade."""

    def shake(self, key: str) -> None: ...


@runtime_checkable
class Watched(Protocol):
    """A display at which somebody waits."""

    def set_off(self, scene: Callable[[], Scene]) -> None:
        """Start moving towards a scene, while the screen that follows is still being made."""
