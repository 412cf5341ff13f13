"""This module writes a review into its record, and changes nothing that stood there before."""

from collections.abc import Iterable
from dataclasses import replace

from cardlab.coach.reviews import words
from cardlab.coach.reviews.judging import Review
from cardlab.coach.reviews.mistakes import Mistake
from cardlab.game import Move
from cardlab.game.checks import check_seat
from cardlab.language import N_, _
from cardlab.records.lines import Line
from cardlab.records.record import BAD_MARKS, GOOD_MARKS, Question, Record
from cardlab.records.tree import Moment
from cardlab.storage.typed import folded

# A later review knows its own paragraphs by these, and does not write them again.
_ON_A_MOVE, _ON_THE_ROUND = N_("Coach's review:"), N_("Coach's summary:")


def review(record: Record, seats: Iterable[int] | None = None, *, seed: int = 0) -> Record:
    """Return a copy of `record` with the coach's notes on the moves of `seats`, by default all.

    >>> from cardlab import casino
    >>> start = casino.position(["8H 2C", "8S 3D"], table="5D 3S")
    >>> reviewed = review(Record(start, ["trail 8H"]), seats=[0])
    >>> "Coach's summary:" in reviewed.comments[1]
    True
    """
    if not isinstance(record, Record):
        raise ValueError(f"review takes one Record, such as records.load(path)[0], not {record!r}.")
    if not isinstance(seats, Iterable | None):
        raise ValueError(f"seats must be a list of seats, like [0, 2], not {seats!r}.")
    if type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {seed!r}.")
    players = len(record.start.hands)
    chosen = range(players) if seats is None else seats
    checked = sorted({check_seat("A seat in seats", seat, players) for seat in chosen})
    begun = (Review.begin(record, seat, seed) for seat in checked)
    return annotated(record, [each.finished() for each in begun if is_due(record, each)])


def annotated(record: Record, reviews: Iterable[Review]) -> Record:
    """Return a copy of the record with the reviews' comments, marks and side lines."""
    root = Moment.of(record)
    line = [root, *root.onward()]
    for review in (each for each in reviews if is_due(record, each)):
        for turn, mistake in review.costliest:
            _write_up(line[turn.moves_before], mistake)
        last = line[review.turns[-1].moves_before + 1]
        _comment(last, _ON_THE_ROUND, f"{words.findings(review)} {words.outlook(review)}")
    return root.record(record)


def is_due(record: Record, review: Review) -> bool:
    """Return whether the player has moves, and the record no review of them up to the last."""
    ends = (record.comments.get(turn.moves_before + 1, "") for turn in review.turns[-1:])
    return any(not _has(_ON_THE_ROUND, comment) for comment in ends)


def _write_up(before: Moment, mistake: Mistake) -> None:
    played = before.children[0]
    if _has(_ON_A_MOVE, played.note.comment):
        return
    _comment(played, _ON_A_MOVE, words.explained(mistake.played, mistake.gap, mistake))
    if before.note.questions:  # marks and side lines are its answers, which are the author's
        _comment(played, _ON_A_MOVE, words.why_it_passes(mistake.better, mistake.gap, mistake))
        return
    played.note = replace(played.note, mark=played.note.mark or "?")
    good = mistake.good_moves()
    for move in good or [mistake.better]:
        _add_side_line(before, move, mistake)
    # A question accepts just the moves that are marked good, so it needs them all, and no other.
    marked = {each.state.move for each in before.children if each.note.mark in GOOD_MARKS}
    if good and marked == {*good} and played.note.mark in BAD_MARKS:
        ask = Line("ask", _("The move played here was a mistake. Find a better one."))
        otherwise = Line("else", _("That is allowed, but another move is clearly better."))
        told = marked | {each.state.move for each in before.children if each.note.comment}
        has_others = any(move not in told for move in before.state.legal_moves())
        question = Question(ask, (otherwise,) if has_others else ())
        before.note = replace(before.note, questions=(question,))


def _add_side_line(before: Moment, move: Move, mistake: Mistake) -> None:
    side = before.after(move) or before.add(move)
    side.note = replace(side.note, mark=side.note.mark or "!")
    _comment(side, _ON_A_MOVE, words.explained(move, mistake.gap_of(move), mistake))


def _comment(moment: Moment, opening: str, text: str) -> None:
    before = _(moment.note.comment)  # one from the library is translated whole, or not at all
    moment.note = replace(moment.note, comment=f"{before}\n{_(opening)} {text}")


def _has(opening: str, comment: str) -> bool:
    """Look anywhere in the comment, since an editor may have joined the paragraphs."""
    return any(folded(each) in folded(comment) for each in words.in_every_language(opening))
