"""The votes for each choice as bars, whether hands or phones were counted."""

from collections.abc import Callable
from functools import partial

from cardlab.course.exercises.poll import Option
from cardlab.language import N_, say
from cardlab.table.controls import Action, Group, Input, Part, Words, group
from cardlab.table.notes import Line, VoteBar

MOST_HANDS = 999
_SHORT = 8  # letters in a label, up to which many choices stand in two columns


def show_of_hands(
    counts: dict[Option, int], is_revealed: bool, try_it: Callable[[Option], None]
) -> Group:
    """Return the bars with a field for each. The teacher's figures go into `counts`."""

    def field(id: str, option: Option) -> Input:
        label = say(N_("Hands for {choice}"), choice=option.label)
        note = partial(counts.__setitem__, option)
        return Input(id, label, "count", counts[option], note, span=(0, MOST_HANDS))

    return bars(counts, is_revealed, try_it, field)


def bars(
    counts: dict[Option, int],
    is_revealed: bool,
    try_it: Callable[[Option], None],
    field: Callable[[str, Option], Part] | None = None,
) -> Group:
    """Return a row for each choice: its button, its bar, and its count or the `field` for that."""
    most, rows = max([1, *counts.values()]), []
    for index, (option, count) in enumerate(counts.items()):
        is_red = len(option.label) <= 3 and option.label.endswith(("♥", "♦"))
        styles = ("option", "red") if is_red else ("option",)
        button = Action(f"option {index}", option.label, partial(try_it, option), styles=styles)
        bar = VoteBar(count / most, option.is_right if is_revealed else None)
        figure = Words(f"votes {index}", (Line(str(count), "bare"),), ("figure",))
        last = field(f"hands {index}", option) if field else figure
        parts = button, Words(f"bar {index}", (bar,), ("bar",)), last
        rows.append(group(f"vote {index}", *parts, styles=["vote"]))
    has_columns = len(counts) > 7 and all(len(option.label) <= _SHORT for option in counts)
    return group("poll", *rows, styles=["poll", "columns"] if has_columns else ["poll"])
