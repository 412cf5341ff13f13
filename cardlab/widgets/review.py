"""The button that opens the review of a round."""

from collections.abc import Callable, Sequence

from cardlab.language import _
from cardlab.records.record import Record
from cardlab.table.screen import Action
from cardlab.widgets.reviewing.reviewer import Reviewer
from cardlab.widgets.table import Table


def review_action(
    table: Table,
    record: Callable[[], Record],
    seats: Sequence[int],
    leave: Action,
    viewer: int | None = None,
) -> Action:
    """The button "Review", which costs nothing until it is clicked.

    `record` gives the round with its names, `seats` are the people who each get a review, and
    `leave` is the way back, which must show the caller's own screen again:

        back = Action(_("Back to the game"), self.refresh)
        review_action(self.table, lambda: self._records()[-1], self.seats.people, back)

    Offer it once the round is over, as the review can lead to a replay with every hand face up,
    or with the hand of `viewer` if one is given.
    """
    return Action(_("Review"), lambda: Reviewer(table, record(), seats, leave, viewer).show())
