"""The widget for each table of a lesson."""

from collections.abc import Iterable
from weakref import WeakValueDictionary

from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.parts import AtTable
from cardlab.pages.notebooks.picture import still
from cardlab.table.kinds import controller_for
from cardlab.widgets.board import Board
from cardlab.widgets.table import Table

_open: WeakValueDictionary[str, Table] = WeakValueDictionary()  # by the exercise's id


def board_for(part: AtTable) -> Board:
    if isinstance(part, Comparison):
        from cardlab.widgets.side_by_side import SideBySide

        return SideBySide(part)
    table = _open[part.id] = Table(still(part))
    if isinstance(part, GuidedRound):
        from cardlab.widgets.guided_controller import GuidedController  # and with it, the coach

        table.open_for_each_learner(lambda: GuidedController(part, table, table.learner))
    else:
        table.open_for_each_learner(lambda: controller_for(part, table, table.learner.progress))
    return table


def open_tables(ids: Iterable[str]) -> list[Table]:
    return [table for table in map(_open.get, ids) if table and not table.is_closed]
