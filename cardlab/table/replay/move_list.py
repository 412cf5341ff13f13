"""The moves of the line on show, a trick to a row. Each is a button."""

from collections.abc import Callable
from functools import partial

from cardlab.course.annotated.commentary import Commentary, shape_of
from cardlab.language import N_, say
from cardlab.records.tree import Moment
from cardlab.table.controls import Action, Group, group


def move_list(
    line: list[Moment],
    at: int,
    commentary: Commentary,
    go_to: Callable[[int], None],
    *,
    hides_rest: bool,
    hides_answers: bool,
) -> Group:
    """List a line from its root, which has no move. Only moves after `at` are hidden."""
    buttons, is_aside = [], False
    for count, moment in enumerate(line[1:], 1):
        is_aside |= moment.starts_side
        if count > at and hides_rest:
            full, traits = say(N_("Move {number}"), number=count), ["hidden", *shape_of(moment)]
            text = full if "worded" in traits else "·"
        elif count > at and hides_answers and (riddle := commentary.riddle(moment)):
            (text, full), traits = riddle, [*shape_of(moment)]
        else:
            (text, full), traits = commentary.entry(moment), [*commentary.traits(moment)]
        traits.append("move")
        if is_aside:
            traits.append("aside")
        if count == at:
            traits.append("current")
        styles = tuple(f"is-{trait}" for trait in traits)
        buttons.append(
            Action(f"go {count}", text, partial(go_to, count), tooltip=full, styles=styles)
        )
    return group("moves", *buttons, styles=["moves", f"columns-{len(line[0].state.hands)}"])
