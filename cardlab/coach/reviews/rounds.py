"""This is the public way to a review: a record goes in, and comes out annotated."""

from collections.abc import Iterable

from cardlab.coach.reviews.annotating import annotated, is_due
from cardlab.coach.reviews.judging import Review
from cardlab.game.checks import check_seat
from cardlab.records.record import Record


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
