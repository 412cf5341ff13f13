"""A whole screen as one line of JSON. It needs no earlier one, so a missed one costs nothing."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from cardlab.draw.scene import Scene
from cardlab.language import Catalog, catalog
from cardlab.pages.live.art import drawn
from cardlab.pages.notebooks.notebook import Json
from cardlab.pages.screens import coloured, html_of
from cardlab.table.controls import Button, Field, Group, Part
from cardlab.table.notes import Markdown, Mastery, Note, QrCode, Remark, Status
from cardlab.table.screen import Screen, Step

_encode = json.JSONEncoder(separators=(",", ":")).encode


def on_the_wire(screen: Screen, steps: Sequence[Step], about: Json) -> str:
    """Return the screen, with what the sender has to say `about` it. A form is sent alone."""
    message = {**about, "frame": [*map(_part, screen.frame)]}
    if screen.form:
        return _encode({**message, "form": _part(screen.form)})
    scene, shapes = screen.scene, dict[str, None]()
    message |= {
        "prompt": screen.prompt,
        "status": _status(screen.status),
        "description": " ".join(scene.in_words()),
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

    def pieces(shown: Scene) -> str:
        found = [*map(drawn, shown.pieces)]
        shapes.update(dict.fromkeys([each.shape for each in found]))
        return f"[{','.join([each.place for each in found])}]"

    def beat(step: Step) -> str:
        """A beat that ends on the screen's own pieces does not repeat them."""
        own = last if step.beat.scene is scene else pieces(step.beat.scene)
        rest = [round(step.beat.moving, 2), round(step.beat.resting, 2), _status(step.status)]
        return f"[{'null' if own == last else own},{_encode(rest)[1:]}"

    last = pieces(scene)
    beats = ",".join(map(beat, steps))
    cards = f'"pieces":{last},"beats":[{beats}],"shapes":{{{",".join(shapes)}}}'
    return f"{_encode(message)[:-1]},{cards}}}"


def _status(status: Status) -> list[str]:
    return [status.tone, status.heading, status.text, status.details]


def _part(part: Part) -> Json:
    known: Json = {"id": part.id, "styles": part.styles}
    match part:
        case Group():
            return known | {"kind": "group", "parts": [*map(_part, part.parts)]}
        case Button():
            traits = {name: value for name, value in vars(part).items() if value}
            return traits | {"kind": "button", "label": part.label}
        case Field():
            return vars(part)
    return known | {"kind": "words", "html": _html(part.notes)}


def _html(notes: Sequence[Note]) -> str:
    return "".join([_html_of(note, catalog()) for note in notes])


@lru_cache(maxsize=2048)
def _html_of(note: Note, _language: Catalog) -> str:
    """A phone has none of the course's other pages to link to."""
    if isinstance(note, Markdown):
        note = replace(note, has_links=False)
    elif isinstance(note, Remark | Mastery):
        note = replace(note, lesson=None)
    html = html_of([note])
    return str(html if isinstance(note, QrCode) else coloured(html))
