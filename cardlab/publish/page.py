"""Games as one HTML page that needs no Python and no network."""

import base64
import hashlib
import json
from html import escape
from pathlib import Path

from cardlab.course.commentary import (
    Commentary,
    instead,
    pause_after,
    round_titles,
    shape_of,
    speeds,
    step_labels,
    traits_of,
)
from cardlab.draw.scene import FELT, HEIGHT, WIDTH, Piece, Scene
from cardlab.draw.shapes import Shape
from cardlab.draw.svg import STYLE, Writer
from cardlab.language import N_, _, current, say
from cardlab.publish.notebook import Json
from cardlab.records.record import Record
from cardlab.records.tree import Moment

MOST_MOVES = 5_000
_HERE = Path(__file__).parent
STEP_ICONS = (_HERE / "steps.css").read_text("utf-8")


def make_page(records: list[Record]) -> str:
    if sum(map(_size, records)) > MOST_MOVES:
        problem = N_("A page may hold at most {most} moves. Split the file into smaller ones.")
        raise ValueError(say(problem, most=MOST_MOVES))
    film, titles = _Film(), round_titles(records)
    rounds = [
        {"title": title, "players": len(record.start.hands), "moments": _moments(record, film)}
        for title, record in zip(titles, records, strict=True)
    ]
    words = {"hint": _("Hint"), "main": _("Back to the main line")}
    game = {"shapes": film.markup, "pieces": [*film.pieces], "rounds": rounds, "words": words}
    # With no "<" in it, no comment and no name can end the script that holds it.
    data = json.dumps(game, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    script = (_HERE / "player.js").read_text("utf-8")
    allowed = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    style = (_HERE / "player.css").read_text("utf-8") + STEP_ICONS
    felt = "".join(map(film.writer.markup, FELT))
    page = f"""<!DOCTYPE html>
<html lang="{current()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{allowed}'">
<title>{escape(titles[0])}</title>
<style>{style}</style>
<h1 id="title">{escape(titles[0])}</h1>
{_no_script()}
<main>
<div id="stage">
<svg id="felt" role="img" viewBox="0 0 {WIDTH} {HEIGHT}" {STYLE}>
<defs>{"".join(film.writer.definitions.values())}</defs>{felt}<g id="pieces"></g>
</svg>
<nav>{_controls(records[0])}</nav>
</div>
<aside><div id="status" role="status"></div><div id="sides"></div><div id="moves"></div></aside>
</main>
<script id="game" type="application/json">{data}</script>
<script>{script}</script>
"""
    return page + _seal(page)


def is_untouched(path: Path) -> bool:
    """Whether a file is a page exactly as it was exported."""
    page, start, seal = path.read_text("utf-8", errors="replace").rpartition("<!-- cardlab")
    return start + seal == _seal(page)


def _seal(page: str) -> str:
    return f"<!-- cardlab {hashlib.sha256(page.encode()).hexdigest()} -->\n"


def _size(record: Record) -> int:
    return len(record.moves) + sum(_size(side) for sides in record.sides.values() for side in sides)


def _no_script() -> str:
    text = _("Open this page in a browser, with JavaScript on, to step through the game.")
    return f"<noscript>{escape(text)}</noscript>"


def _controls(record: Record) -> str:
    buttons = "".join(
        f'<button id="{name}" class="cardlab-step cardlab-{name}" title="{escape(label)}" '
        f'aria-label="{escape(label)}"></button>'
        for name, label in step_labels(record.start.rules).items()
    )
    options = "".join(
        f'<option value="{speed}"{" selected" * (speed == 1)}>{escape(label)}</option>'
        for label, speed in speeds()
    )
    move, speed, number = map(escape, (_("Move"), _("Speed"), _("Round")))
    return (
        f'{buttons}<input id="slider" type="range" aria-label="{move}">'
        f'<select id="speed" aria-label="{speed}">{options}</select>'
        f'<select id="round" aria-label="{number}"></select>'
    )


def _moments(record: Record, film: "_Film") -> list[Json]:
    commentary = Commentary(record)
    numbers = {moment: number for number, moment in enumerate(Moment.of(record).walk())}

    def written(moment: Moment) -> Json:
        beats, (label, title) = commentary.beats(moment), commentary.entry(moment)
        riddle = commentary.riddle(moment)
        return {
            **vars(commentary.words(moment)),
            "parent": numbers[moment.parent] if moment.parent else None,
            "children": [numbers[child] for child in moment.children],
            "label": label,
            "title": title,
            "riddle": riddle
            and {"label": riddle[0], "title": riddle[1], "traits": shape_of(moment)},
            "instead": instead(moment),
            "traits": traits_of(moment),
            "pause": round(pause_after(moment), 1),
            "description": beats[-1].scene.description,
            "beats": [(film.frame(beat.scene), beat.moving, beat.resting) for beat in beats],
            "questions": [
                [_(line.text) for line in (each.ask, *each.lines) if line.key in ("ask", "hint")]
                for each in moment.note.questions
            ],
        }

    return list(map(written, numbers))


class _Film:
    """Each drawing, and each drawing in each place, is stored once however many frames show it."""

    def __init__(self) -> None:
        self.writer = Writer()
        self.markup: list[str] = []
        self.pieces: dict[tuple[object, ...], int] = {}
        self._drawings: dict[tuple[Shape, ...], int] = {}
        self._keys: dict[object, int] = {None: 0}

    def frame(self, scene: Scene) -> list[int]:
        placed = map(self._placed, scene.pieces)
        return [self.pieces.setdefault(each, len(self.pieces)) for each in placed]

    def _placed(self, piece: Piece) -> tuple[object, ...]:
        shapes = piece.drawn().shapes
        if (drawing := self._drawings.setdefault(shapes, len(self.markup))) == len(self.markup):
            self.markup.append("".join(map(self.writer.markup, shapes)))
        key, card = (
            self._keys.setdefault(each, len(self._keys)) for each in (piece.key, piece.card)
        )
        source = piece.source and tuple(map(round, piece.source))
        place = round(piece.x, 1), round(piece.y, 1), round(piece.scale, 3), piece.angle
        return key, drawing, card, *place, source
