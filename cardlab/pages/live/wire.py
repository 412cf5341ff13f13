"""A whole screen as one line of JSON. It needs no earlier one, so a missed one costs nothing."""

from collections.abc import Sequence
from dataclasses import replace

from cardlab.language import remembered
from cardlab.pages.live.art import encode, laid_out
from cardlab.pages.notebooks.notebook import Json
from cardlab.pages.screens import coloured, html_of
from cardlab.table.controls import Button, Field, Group, Part
from cardlab.table.notes import Markdown, Mastery, Note, QrCode, Remark, Status
from cardlab.table.screen import Screen, Step


def on_the_wire(screen: Screen, steps: Sequence[Step], about: Json) -> str:
    """Return the screen, with what the sender has to say `about` it. A form is sent alone."""
    message = {**about, "frame": [*map(_part, screen.frame)]}
    if screen.form:
        return encode({**message, "form": _part(screen.form)})
    scene, last = screen.scene, laid_out(screen.scene)
    message |= {
        "prompt": screen.prompt,
        "status": _status(screen.status),
        "description": last.description,
        "spots": [
            [spot.key, spot.name, spot.box_in(scene.size), spot.key in screen.chosen]
            for spot in screen.spots
        ],
        "actions": [*map(_part, screen.actions)],
        "tools": [*map(_part, screen.tools)],
        "beside": [_part(part) for part in (screen.bar, screen.aside) if part],
        "note": _html(screen.notes),
        "sheet": _html([screen.sheet] if screen.sheet else []),
    }

    def beat(step: Step) -> str:
        """A beat that ends on the screen's own pieces does not repeat them."""
        own = laid_out(step.beat.scene)
        shapes.update(own.shapes)
        rest = [round(step.beat.moving, 2), round(step.beat.resting, 2), _status(step.status)]
        return f"[{'null' if own.pieces == last.pieces else own.pieces},{encode(rest)[1:]}"

    shapes = {**last.shapes}
    beats = ",".join(map(beat, steps))
    cards = f'"pieces":{last.pieces},"beats":[{beats}],"shapes":{{{",".join(shapes)}}}'
    return f"{encode(message)[:-1]},{cards}}}"


def _status(status: Status) -> list[str]:
    return [status.tone, status.heading, status.text, status.details]


def _part(part: Part) -> Json:
    known: Json = {"id": part.id, "styles": part.styles}
    match part:
        case Group():
            return known | {"kind": "group", "parts": [*map(_part, part.parts)]}
        case Button():
            traits = {name: value for name, value in vars(part).items() if value}
            return traits | known | {"kind": "button", "label": part.label}
        case Field():
            return vars(part)
    return known | {"kind": "words", "html": _html(part.notes)}


def _html(notes: Sequence[Note]) -> str:
    return "".join([_html_of(note) for note in notes])


@remembered(2048)
def _html_of(note: Note) -> str:
    """A phone has none of the course's other pages to link to."""
    if isinstance(note, Markdown):
        note = replace(note, has_links=False)
    elif isinstance(note, Remark | Mastery):
        note = replace(note, lesson=None)
    html = html_of([note])
    return str(html if isinstance(note, QrCode) else coloured(html))
