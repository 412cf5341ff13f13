"""What an exported game shows at each moment, with all hands face up or from one seat."""

from collections.abc import Container, Sequence
from dataclasses import replace

from cardlab.course.annotated.commentary import Commentary
from cardlab.draw.scene import Beat
from cardlab.game.thinking import Thinking, one_by_one
from cardlab.pages.export.frames import Frames
from cardlab.pages.notebooks.notebook import Json
from cardlab.records.tree import Moment


def view_of(
    commentary: Commentary, moments: Sequence[Moment], missed: Container[Moment], frames: Frames
) -> Thinking[Json]:
    """Return each moment with its note folded, and for a seat, those with a note unfolded too."""

    def shown(by: Commentary, moment: Moment) -> Json:
        wide, narrow = by.beats(moment), replace(by, is_compact=True).beats(moment)
        return {
            **vars(by.words(moment, moment in missed)),
            "description": " ".join(wide[-1].scene.in_words()),
            "wide": _stored(wide, frames),
            "narrow": _stored(narrow, frames),
        }

    unfolded = replace(commentary, unfolded={*moments})
    as_they_open = yield from one_by_one(shown(commentary, each) for each in moments)
    with_notes = yield from one_by_one(
        (number, shown(unfolded, each))
        for number, each in enumerate(moments)
        if commentary.is_folded(each)
    )
    return {"seat": commentary.viewer, "moments": as_they_open, "unfolded": dict(with_notes)}


def _stored(beats: list[Beat], frames: Frames) -> list[object]:
    return [(frames.frame(beat.scene), beat.moving, beat.resting) for beat in beats]
