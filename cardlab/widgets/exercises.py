"""The widget for each table of a lesson."""

from collections.abc import Iterable
from functools import partial
from weakref import WeakValueDictionary

from cardlab.course.exercises.comparison import Comparison
from cardlab.course.parts import AtTable
from cardlab.pages.notebooks.picture import still
from cardlab.table.exercises.kinds import start_part
from cardlab.widgets.board import Board
from cardlab.widgets.side_by_side import ComparisonBoard
from cardlab.widgets.table.widget import TableWidget

_open: WeakValueDictionary[str, TableWidget] = WeakValueDictionary()  # by the exercise's id


def board_for(part: AtTable) -> Board:
    if isinstance(part, Comparison):
        return ComparisonBoard(part)
    table = _open[part.id] = TableWidget(still(part))
    return table.start_for_each_learner(partial(start_part, part))


def open_tables(ids: Iterable[str]) -> list[TableWidget]:
    return [table for table in map(_open.get, ids) if table and not table.is_closed]
