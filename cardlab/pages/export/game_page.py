"""Games are exported as one HTML page that needs no Python and no network."""

from collections.abc import Collection, Sequence

from cardlab.course.annotated import grid
from cardlab.course.annotated.commentary import (
    Commentary,
    has_note,
    instead,
    pause_after,
    round_names,
    round_titles,
    seen_by_labels,
    shape_of,
    speeds,
    step_labels,
)
from cardlab.course.annotated.game_questions import is_missed
from cardlab.course.annotated.match_totals import Standing, standings
from cardlab.course.exercises.authoring import exercise_in_game
from cardlab.draw.scene import COMPACT, WIDE
from cardlab.game import ONLOOKER, Names, State, side_names
from cardlab.game.thinking import Thinking, in_turn
from cardlab.language import N_, _, number, say
from cardlab.pages.export.frames import Frames
from cardlab.pages.export.game_questions import Questions
from cardlab.pages.export.game_views import view_of
from cardlab.pages.export.shell import packed, page
from cardlab.pages.notebooks.notebook import Json
from cardlab.records.record import Record
from cardlab.records.tree import Moment

MOST_MOVES = 5_000
MOST_MOVES_OF_SEATS = 3_000  # each move counts once for each seat from which it can be watched


def game_page(
    records: list[Record], beside: Collection[str] = (), viewer: int | None = None
) -> Thinking[str]:
    """Return the page of records that `cardlab check` has accepted, with no second proof.

    It opens with all hands face up, or from the seat of `viewer`.
    """
    if sum(map(_size, records)) > MOST_MOVES:
        problem = N_("A page may hold at most {most} moves. Split the file into smaller ones.")
        raise ValueError(say(problem, most=MOST_MOVES))
    frames, titles = Frames(COMPACT), round_titles(records)
    questions, viewer = Questions(frames), records[0].seat if viewer == ONLOOKER else viewer
    moves_of_seats = sum(_size(each) * len(each.start.hands) for each in records)
    has_room = moves_of_seats <= MOST_MOVES_OF_SEATS and not beside
    listed = zip(records, titles, round_names(records), standings(records), strict=True)
    rounds = []
    for record, title, name, standing in listed:
        made = yield from _round(
            record, standing, _seats(record, viewer, has_room), frames, questions
        )
        rounds.append({"title": title, "name": name} | made)
    data = {
        "wide_felt": frames.felt(WIDE),
        "film": frames.stored(),
        "rounds": rounds,
        "trees": questions.trees,
        "viewer": viewer,
        "words": _words(),
    }
    return page(
        "game",
        titles[0],
        ["lesson.css", "game.css", "steps.css"],
        {"packed": packed(data)},
        beside,
        steps=step_labels(records[0].start.rules),
        speeds=speeds(),
        to_read=questions.to_read,
    )


def _seats(record: Record, viewer: int | None, has_room: bool) -> list[int]:
    """Each seat takes time and room, so a long match, or a page of the whole course, has one."""
    seats = [*range(len(record.start.hands))]
    return seats if has_room else [seat for seat in seats if seat == viewer] or [record.seat]


def _round(
    record: Record,
    standing: Standing | None,
    seats: Sequence[int],
    frames: Frames,
    questions: Questions,
) -> Thinking[Json]:
    names, moments = Commentary(record).names, [*Moment.of(record).walk()]
    numbers = {moment: count for count, moment in enumerate(moments)}
    missed = {
        each.children[0]
        for each in moments
        for one in each.note.questions
        if is_missed(exercise_in_game(record, each, one), each)
    }

    def written(moment: Moment) -> Thinking[Json]:
        state, own = moment.state, moment.note.questions
        asked = yield from in_turn(questions.add(record, moment, each, seats) for each in own)
        yield
        return _in_the_list(record, moment) | {
            "parent": numbers[moment.parent] if moment.parent else None,
            "children": [numbers[child] for child in moment.children],
            "comment": _(moment.note.comment) if moment.note.questions else "",
            "questions": asked,
            "totals": _totals(standing, names, state) if standing and state.is_over else None,
        }

    has_tricks = any(grid.column_of(each) is not None for each in moments)
    listed = yield from in_turn(map(written, moments))
    views = []
    for viewer in (None, *seats):
        view = yield from view_of(Commentary(record, viewer), moments, missed, frames)
        views.append({"label": seen_by_labels(names)[viewer]} | view)
    return {
        "players": len(names),
        "headings": grid.headings(names) if has_tricks else [],
        "gaps": grid.gaps_before(moments[0]),
        "steps": step_labels(record.start.rules),
        "totals": _totals(standing, names) if standing else None,
        "moments": listed,
        "views": views,
    }


def _in_the_list(record: Record, moment: Moment) -> Json:
    """Return each way in which a move can be listed: open, with its note folded, or unplayed."""

    def entry(commentary: Commentary) -> Json:
        label, title = commentary.entry(moment)
        pause = round(pause_after(moment, commentary.is_folded(moment)), 1)
        return {"label": label, "title": title, "traits": commentary.traits(moment), "pause": pause}

    riddle, shape = Commentary(record).riddle(moment), shape_of(moment)
    return {
        "open": entry(Commentary(record)),
        "folded": entry(Commentary(record, ONLOOKER)) if has_note(moment) else None,
        "riddle": riddle and {"label": riddle[0], "title": riddle[1], "traits": shape},
        "shape": shape,
        "column": grid.column_of(moment),
        "instead": instead(moment),
    }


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


def _words() -> dict[str, str]:
    return {
        "answer": _("Show the answer"),
        "why": _("Why?"),
        "skip": _("Skip the animation"),
        "next": _("Next round"),
        "main": _("Back to the main line"),
        "move": _("Move {number}"),
        "all_moves": _("All moves"),
        "no_moves": _("Hide the moves"),
        "ask": _("Try the question"),
        "ask_anyway": _("Ask it anyway"),
        "may_reveal": _("This question may reveal cards"),
        "go_on": _("Go on"),
        "back": _("Back to the replay"),
        "guess": _("Guess the move"),
        "guessing": _("Step through the game. It stops at each question."),
        "stop_guessing": _("Stop guessing"),
        "next_question": _("To the next question"),
        "unfold": _("Show the note (may reveal cards)"),
        "all_notes": _("Show all notes"),
        "all_notes_question": _("Show all notes?"),
        "all_notes_risk": _("They may reveal cards that lie face down."),
        "all_notes_yes": _("Yes, show them"),
        "fold": _("Fold the notes"),
        "cancel": _("Cancel"),
    }
