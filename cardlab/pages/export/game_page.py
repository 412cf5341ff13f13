"""Games are exported as one HTML page that needs no Python and no network."""

from collections.abc import Collection

from cardlab.course.annotated.answers import stated_answer
from cardlab.course.annotated.commentary import (
    Commentary,
    instead,
    pause_after,
    round_names,
    round_titles,
    shape_of,
    speeds,
    step_labels,
    traits_of,
)
from cardlab.course.annotated.game_questions import is_missed
from cardlab.course.annotated.match_totals import Standing, standings
from cardlab.course.exercises.authoring import exercise_in_game
from cardlab.course.exercises.exercise import Exercise
from cardlab.draw.scene import COMPACT, WIDE, Beat
from cardlab.game import Names, State, side_names
from cardlab.language import N_, _, number, say
from cardlab.pages.export.frames import Frames
from cardlab.pages.export.shell import packed, page
from cardlab.pages.notebooks.notebook import Json
from cardlab.records.record import Record
from cardlab.records.tree import Moment

MOST_MOVES = 5_000


def game_page(records: list[Record], beside: Collection[str] = ()) -> str:
    """Return the page of records that `cardlab check` has accepted, with no second proof."""
    if sum(map(_size, records)) > MOST_MOVES:
        problem = N_("A page may hold at most {most} moves. Split the file into smaller ones.")
        raise ValueError(say(problem, most=MOST_MOVES))
    frames, titles = Frames(WIDE), round_titles(records)
    listed = zip(records, titles, round_names(records), standings(records), strict=True)
    rounds = [
        {
            "title": title,
            "name": name,
            "players": len(record.start.hands),
            "steps": step_labels(record.start.rules),
            "totals": _totals(standing, Commentary(record).names) if standing else None,
            "moments": _moments(record, standing, frames),
        }
        for record, title, name, standing in listed
    ]
    words = {
        "hint": _("Hint"),
        "answer": _("Show the answer"),
        "next": _("Next round"),
        "main": _("Back to the main line"),
    }
    narrow = _for_phones(records)
    data = {"film": frames.stored(), "rounds": rounds, "words": words, "narrow": narrow}
    styles, steps = ["game.css", "steps.css"], step_labels(records[0].start.rules)
    return page("game", titles[0], styles, data, beside, steps=steps, speeds=speeds())


def _for_phones(records: list[Record]) -> str:
    """Return the scenes of all moments again, laid out compactly."""
    frames, beats = Frames(COMPACT), []
    for record in records:
        commentary = Commentary(record, is_compact=True)
        beats.append(
            [_stored_beats(commentary.beats(each), frames) for each in Moment.of(record).walk()]
        )
    return packed({"film": frames.stored(), "beats": beats})


def _stored_beats(beats: list[Beat], frames: Frames) -> list[object]:
    return [(frames.frame(beat.scene), beat.moving, beat.resting) for beat in beats]


def _size(record: Record) -> int:
    return len(record.moves) + sum(_size(side) for sides in record.sides.values() for side in sides)


def _totals(standing: Standing, names: Names, end: State | None = None) -> Json:
    """Return the totals of a match before a round, or after it if its `end` is given."""
    game = standing.after(end) if end else None
    sides = side_names(names, len(standing.before))
    winners = [
        name for side in (game.winners if game else ()) for name in names[side :: len(sides)]
    ]
    totals = map(number, game.after if game else standing.before)
    return {
        "heading": _("Totals after this round") if game else _("Totals before this round"),
        "rows": [*zip(sides, totals, strict=True)],
        "remark": say(N_("{names} won the game!"), names=winners) if winners else standing.remark,
    }


def _question(exercise: Exercise, moment: Moment) -> Json:
    return {
        "prompt": exercise.prompt,
        "hints": exercise.hints,
        "answer": "\n".join(filter(None, [stated_answer(exercise, moment), exercise.lesson])),
    }


def _moments(record: Record, standing: Standing | None, frames: Frames) -> list[Json]:
    commentary = Commentary(record)
    numbers = {moment: count for count, moment in enumerate(Moment.of(record).walk())}
    asked = {
        each: [exercise_in_game(record, each, one) for one in each.note.questions]
        for each in numbers
    }
    missed = {each.children[0] for each in asked for one in asked[each] if is_missed(one, each)}

    def written(moment: Moment) -> Json:
        beats, (label, title) = commentary.beats(moment), commentary.entry(moment)
        riddle, state = commentary.riddle(moment), moment.state
        totals = _totals(standing, commentary.names, state) if standing and state.is_over else None
        return {
            **vars(commentary.words(moment, moment in missed)),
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
            "beats": _stored_beats(beats, frames),
            "questions": [_question(each, moment) for each in asked[moment]],
            "totals": totals,
        }

    return list(map(written, numbers))
