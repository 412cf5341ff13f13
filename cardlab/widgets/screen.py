"""What a controller asks the table to show."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from cardlab.draw.scene import Beat, Scene, Spot


@dataclass(frozen=True)
class Action:
    label: str
    run: Callable[[], object]
    is_main: bool = False


@dataclass(frozen=True)
class Status:
    text: str = ""
    tone: Literal["plain", "right", "wrong", "shown"] = "plain"
    heading: str = ""
    details: str = ""


@dataclass(frozen=True)
class Step:
    beat: Beat
    status: Status


@dataclass(frozen=True)
class Screen:
    scene: Scene
    prompt: str
    status: Status
    spots: list[Spot]  # those that can be chosen
    chosen: frozenset[str]
    on_spot: Callable[[Spot], None]
    actions: list[Action]  # what to do now
    tools: list[Action]  # always at hand
    note: str = ""  # HTML: hints, or a rule
    sheet: str = ""  # HTML that lies over the felt
