from tests.widgets.conftest import boards_are_closed_afterwards

__all__ = ["boards_are_closed_afterwards"]
