"""All that one person sees at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cardlab.course.score_sheet import ScoreSheet
from cardlab.draw.scene import Beat, Scene, Spot
from cardlab.table.controls import Button, Group, Handlers, Part, plain_button, plain_part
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


def plain_screen(screen: Screen, handlers: Handlers) -> Screen:
    """Return a screen without what its controls do, which is put in `handlers`."""
    form = screen.form
    return replace(
        screen,
        actions=tuple(plain_button(each, handlers) for each in screen.actions),
        tools=tuple(plain_button(each, handlers) for each in screen.tools),
        spots=tuple(screen.spots),
        notes=tuple(screen.notes),
        bar=screen.bar and plain_part(screen.bar, handlers),
        aside=screen.aside and plain_part(screen.aside, handlers),
        frame=tuple(plain_part(each, handlers) for each in screen.frame),
        form=form and replace(form, parts=tuple(plain_part(x, handlers) for x in form.parts)),
    )


@dataclass(frozen=True)
class Step:
    """One step of the animation that leads to a screen."""

    beat: Beat
    status: Status
