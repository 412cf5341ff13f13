import pytest
from ipywidgets.widgets.widget import _instances

from cardlab.widgets.board import Board


@pytest.fixture(autouse=True)
def boards_are_closed_afterwards():
    """A change of settings reaches every open table, so leftovers would slow later tests."""
    yield
    for board in [each for each in _instances.values() if isinstance(each, Board)]:
        board.close()
