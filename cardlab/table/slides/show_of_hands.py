"""A count of hands for each choice, as bars."""

from collections.abc import Callable
from functools import partial

from cardlab.course.exercises.poll import Option
from cardlab.language import N_, say
from cardlab.table.controls import Action, Group, Input, Words, group
from cardlab.table.notes import VoteBar

MOST_HANDS = 999
_SHORT = 8  # letters in a label, up to which many choices stand in two columns


def show_of_hands(
    counts: dict[Option, int], is_revealed: bool, try_it: Callable[[Option], None]
) -> Group:
    """Return a row for each choice. The teacher's figures go into `counts`."""
    most, rows = max([1, *counts.values()]), []
    for index, (option, count) in enumerate(counts.items()):
        is_red = len(option.label) <= 3 and option.label.endswith(("♥", "♦"))
        styles = ("option", "red") if is_red else ("option",)
        button = Action(f"option {index}", option.label, partial(try_it, option), styles=styles)
        bar = VoteBar(count / most, option.is_right if is_revealed else None)
        label, note = say(N_("Hands for {choice}"), choice=option.label), counts.__setitem__
        field = Input(
            f"hands {index}", label, "count", count, partial(note, option), span=(0, MOST_HANDS)
        )
        parts = button, Words(f"bar {index}", (bar,), ("bar",)), field
        rows.append(group(f"vote {index}", *parts, styles=["vote"]))
    has_columns = len(counts) > 7 and all(len(option.label) <= _SHORT for option in counts)
    return group("poll", *rows, styles=["poll", "columns"] if has_columns else ["poll"])
