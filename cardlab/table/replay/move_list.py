"""The moves of the line on show, a trick to a row under the players' names. Each is a button."""

from collections.abc import Callable
from functools import partial

from cardlab.course.annotated import grid
from cardlab.course.annotated.commentary import Commentary, shape_of
from cardlab.language import N_, say
from cardlab.records.tree import Moment
from cardlab.table.controls import Action, Group, Words, group
from cardlab.table.notes import lines

FOLDED = group("moves", styles=["moves", "is-folded"])  # it keeps the tools in their place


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
        if (seat := grid.column_of(moment)) is not None:
            styles += (f"column-{seat + 1}",)
        buttons.append(
            Action(f"go {count}", text, partial(go_to, count), tooltip=full, styles=styles)
        )
    has_tricks = any(grid.column_of(each) is not None for each in line)
    frame = _frame(line[0], commentary) if has_tricks else []
    return group("moves", *buttons, *frame, styles=["moves", f"columns-{len(commentary.names)}"])


def _frame(root: Moment, commentary: Commentary) -> list[Words]:
    """The style sheet puts these first. The keyboard's first stop must be a move."""
    names = tuple(lines("paragraph", *grid.headings(commentary.names)))
    gaps = (
        Words(f"gap {seat}", (), ("gap", f"column-{seat + 1}")) for seat in grid.gaps_before(root)
    )
    return [Words("column-names", names, ("column-names",)), *gaps]
