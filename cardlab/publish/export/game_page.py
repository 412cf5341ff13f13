"""Games as one HTML page that needs no Python and no network."""

from html import escape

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
from cardlab.draw.scene import COMPACT, WIDE, Beat
from cardlab.language import N_, _, say
from cardlab.publish.export.film import Film
from cardlab.publish.export.shell import packed, page, style_sheet
from cardlab.publish.notebook import Json
from cardlab.records.record import Record
from cardlab.records.tree import Moment

MOST_MOVES = 5_000


def game_page(records: list[Record], way_back: str = "") -> str:
    if sum(map(_size, records)) > MOST_MOVES:
        problem = N_("A page may hold at most {most} moves. Split the file into smaller ones.")
        raise ValueError(say(problem, most=MOST_MOVES))
    film, titles = Film(WIDE), round_titles(records)
    rounds = [
        {"title": title, "players": len(record.start.hands), "moments": _moments(record, film)}
        for title, record in zip(titles, records, strict=True)
    ]
    words = {
        "hint": _("Hint"),
        "answer": _("The next step shows the answer."),
        "main": _("Back to the main line"),
    }
    body = f"""{way_back}<h1 id="title">{escape(titles[0])}</h1>
<div id="table">
<div id="stage"><div id="steps">{_controls(records[0])}</div></div>
<div id="panel">
<div id="status" role="status"></div><div id="sides"></div><div id="moves"></div>
</div></div>"""
    data = {"film": film.stored(), "rounds": rounds, "words": words, "narrow": _for_phones(records)}
    return page(titles[0], style_sheet("game.css") + style_sheet("steps.css"), body, data)


def _for_phones(records: list[Record]) -> str:
    """The same moments, laid out compactly."""
    film, beats = Film(COMPACT), []
    for record in records:
        commentary = Commentary(record, is_compact=True)
        beats.append([_filmed(commentary.beats(each), film) for each in Moment.of(record).walk()])
    return packed({"film": film.stored(), "beats": beats})


def _filmed(beats: list[Beat], film: Film) -> list[object]:
    return [(film.frame(beat.scene), beat.moving, beat.resting) for beat in beats]


def _size(record: Record) -> int:
    return len(record.moves) + sum(_size(side) for sides in record.sides.values() for side in sides)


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


def _moments(record: Record, film: Film) -> list[Json]:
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
            "description": " ".join(beats[-1].scene.in_words()),
            "beats": _filmed(beats, film),
            "questions": [
                [_(line.text) for line in (each.ask, *each.lines) if line.key in ("ask", "hint")]
                for each in moment.note.questions
            ],
        }

    return list(map(written, numbers))
