"""The widget for each table of a lesson."""

from collections.abc import Iterable
from weakref import WeakValueDictionary

from cardlab.course.comparison import Comparison
from cardlab.course.guided import GuidedRound
from cardlab.course.parts import AtTable
from cardlab.learner import progress
from cardlab.publish.picture import still
from cardlab.table.controller import Controller
from cardlab.table.kinds import controller_for
from cardlab.widgets.board import Board
from cardlab.widgets.table import Table

_open: WeakValueDictionary[str, Controller] = WeakValueDictionary()  # by the exercise's id


def board_for(part: AtTable) -> Board:
    if isinstance(part, Comparison):
        from cardlab.widgets.side_by_side import SideBySide

        return SideBySide(part)
    table = Table(still(part))
    if isinstance(part, GuidedRound):
        from cardlab.widgets.guided_controller import GuidedController  # and with it, the coach

        _open[part.id] = GuidedController(part, table, progress)
    else:
        _open[part.id] = controller_for(part, table, progress)
    return table


def restart_tables(ids: Iterable[str]) -> None:
    for controller in filter(None, map(_open.get, ids)):
        if isinstance(controller.table, Table) and not controller.table.is_closed:
            controller.restart()
