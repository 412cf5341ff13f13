"""The widget for each table of a lesson."""

from collections.abc import Iterable
from functools import partial
from weakref import WeakValueDictionary

from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.parts import AtTable
from cardlab.pages.notebooks.picture import still
from cardlab.table.display import Display
from cardlab.table.exercises.kinds import controller_for
from cardlab.widgets.board import Board
from cardlab.widgets.side_by_side import ComparisonBoard
from cardlab.widgets.table.widget import TableWidget

_open: WeakValueDictionary[str, TableWidget] = WeakValueDictionary()  # by the exercise's id


def board_for(part: AtTable) -> Board:
    if isinstance(part, Comparison):
        return ComparisonBoard(part)
    table = _open[part.id] = TableWidget(still(part))
    return table.start_for_each_learner(partial(_start, part))


def _start(part: Exercise | GuidedRound, display: Display) -> None:
    if isinstance(part, GuidedRound):
        from cardlab.table.games.guided import GuidedController  # and with it, the coach

        GuidedController(part, display, display.learner)
    else:
        controller_for(part, display, display.learner.progress).restart()


def open_tables(ids: Iterable[str]) -> list[TableWidget]:
    return [table for table in map(_open.get, ids) if table and not table.is_closed]
