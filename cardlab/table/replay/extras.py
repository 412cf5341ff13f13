"""A replay opens with its table, its comment and its steps. The rest waits behind two buttons."""

from collections.abc import Callable

from cardlab.language import _
from cardlab.table.controls import Action


class Extras:
    def __init__(self, refresh: Callable[[], None]) -> None:
        self._refresh = refresh
        self.shows_tools = self.shows_moves = False

    def tools_button(self) -> Action:
        return Action("more", _("Less") if self.shows_tools else _("More"), self._toggle_tools)

    def moves_button(self) -> Action:
        label = _("Hide the moves") if self.shows_moves else _("All moves")
        return Action("all-moves", label, self._toggle_moves)

    def _toggle_tools(self) -> None:
        self.shows_tools = not self.shows_tools
        self._refresh()

    def _toggle_moves(self) -> None:
        self.shows_moves = not self.shows_moves
        self._refresh()
