"""Which tables each notebook cell has made, so that running it again leaks none."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from IPython.core.getipython import get_ipython

from cardlab.language import current
from cardlab.widgets.board import Board

B = TypeVar("B", bound=Board)


@dataclass
class _Made:
    cell: str
    run: str
    keep_as: str | None
    table: Board


_made: list[_Made] = []


def table_for(make: Callable[[], B], keep_as: str | None = None) -> B:
    """Return the table that an earlier run of this cell kept under the same name, or a new one."""
    cell, run = _running_cell()
    keep_as = keep_as and f"{keep_as} {current()}"
    if not cell:
        return make()
    earlier = [made for made in _made if made.cell == cell and made.run != run]
    for made in earlier:
        if keep_as and made.keep_as == keep_as and not made.table.is_closed:
            made.run = run
            made.table.follow()
            return cast(B, made.table)
    table = make()
    for made in earlier:
        made.table.close()
        _made.remove(made)
        _forget(made.table)
    _made.append(_Made(cell, run, keep_as, table))
    return table


def close_all() -> None:
    """Close every cell's tables, so that the kernel can serve another notebook."""
    while _made:
        (table := _made.pop().table).close()
        _forget(table)


def _forget(closed: Board) -> None:
    """IPython keeps each result, as `Out[5]` and `_5`, and its picture too."""
    shell: Any = get_ipython()
    history = shell.history_manager
    for number in [number for number, shown in history.output_hist.items() if shown is closed]:
        for results in (history.output_hist, getattr(history, "outputs", {})):  # new in IPython 9
            results.pop(number, None)
        for names in (shell.user_ns, shell.user_ns_hidden):
            names.pop(f"_{number}", None)


def _running_cell() -> tuple[str, str]:
    """Return the ids of the cell and of this run of it, where the front end sends them."""
    kernel = getattr(get_ipython(), "kernel", None)
    request = kernel.get_parent() if kernel else {}
    return request.get("metadata", {}).get("cellId", ""), request.get("header", {}).get(
        "msg_id", ""
    )
