"""In the grid of a game's moves, a trick is a row and each player has a column."""

from collections.abc import Sequence

from cardlab.cards import Card
from cardlab.draw.short_names import short_name
from cardlab.game import Names
from cardlab.records.tree import Moment

_LETTER_SIZE, _WIDTH = 10, 290  # of the names, and of the narrowest grid


def column_of(moment: Moment) -> int | None:
    """Return the seat that played a card to a trick. Any other move takes a whole row."""
    return moment.parent.state.turn if moment.parent and _is_card(moment) else None


def is_lead(moment: Moment) -> bool:
    before = moment.state.previous
    if not (before and _is_card(moment)):
        return False
    return not isinstance(before.move, Card) or any(each.ends_stage for each in before.events)


def headings(names: Names) -> list[str]:
    room = _WIDTH / len(names)
    return [short_name(tuple(names), seat, _LETTER_SIZE, room) for seat in range(len(names))]


def gaps_before(root: Moment) -> Sequence[int]:
    """Return the columns of the cards that lay in the trick before the first move."""
    seats, state = [], root.state
    while isinstance(state.move, Card) and state.previous:
        if any(event.ends_stage for event in state.events):
            break
        state = state.previous
        seats.append(state.mover)
    return seats


def _is_card(moment: Moment) -> bool:
    return isinstance(moment.state.move, Card)
