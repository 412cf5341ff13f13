"""What the table needs to know of a game."""

from typing import Protocol, TypeVar

from cardlab.game import Rules, State
from cardlab.table.choosers import Chooser
from cardlab.table.study.position import DraftPosition

S_contra = TypeVar("S_contra", bound=State, contravariant=True)
R = TypeVar("R", bound=Rules)


class Choosers(Protocol[S_contra]):
    def chooser_for(self, state: S_contra, aids: bool) -> Chooser:
        """Return what turns the mover's clicks into a move. A test switches the aids off."""


class Editing(Protocol[R]):
    def empty_position(self, rules: R, players: int) -> DraftPosition[R]: ...

    def more_rules(self) -> dict[str, R]:
        """Return the rules that the editor offers besides the presets, by their titles."""
