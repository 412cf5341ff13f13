"""All that one person sees at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardlab.course.score_sheet import ScoreSheet
from cardlab.draw.scene import Beat, Scene, Spot
from cardlab.table.controls import Button, Group, Part
from cardlab.table.notes import Note, Status


@dataclass(frozen=True)
class Screen:
    """A scene, words and controls. As a display hands it out, it is plain data."""

    scene: Scene
    prompt: str = ""
    status: Status = field(default_factory=Status)
    actions: Sequence[Button] = ()  # what to do now
    tools: Sequence[Button] = ()  # always at hand
    spots: Sequence[Spot] = ()  # those that can be pressed, by their keys
    chosen: frozenset[str] = frozenset()
    notes: Sequence[Note] = ()  # hints, or a rule
    sheet: ScoreSheet | None = None  # it lies over the felt
    bar: Part | None = None  # under the felt
    aside: Part | None = None  # beside the felt
    frame: Sequence[Part] = ()  # around the whole table
    form: Group | None = None  # it covers the table
    alert: str = ""  # a failure, where a form hides the status
    is_unsaved: bool | None = None  # the page keeps its kernel for as long; None: as before


@dataclass(frozen=True)
class Step:
    """One step of the animation that leads to a screen."""

    beat: Beat
    status: Status
