"""Which notes of a game are open to someone who watches it from one seat."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from cardlab.course.annotated.commentary import Commentary, has_note, side_lines
from cardlab.language import _
from cardlab.records.tree import Moment
from cardlab.table.controls import Action


class Confirm(Protocol):
    def __call__(self, heading: str, text: str, label: str, run: Callable[[], object]) -> None:
        """Ask before `run` is called."""


class Unfolded:
    """It holds the moments whose notes have been asked for. All other notes stay folded."""

    def __init__(self) -> None:
        self._moments: set[Moment] = set()
        self._has_all = False

    def __contains__(self, moment: object) -> bool:
        return self._has_all or moment in self._moments

    def add(self, moments: Iterable[Moment]) -> None:
        self._moments.update(moments)

    def clear(self) -> None:
        self._moments.clear()
        self._has_all = False

    def actions(
        self, commentary: Commentary, moment: Moment, refresh: Callable[[], None]
    ) -> list[Action]:
        """Offer the note of one moment, with the side lines that it leads to."""

        def unfold() -> None:
            self.add([moment, *(each for side in side_lines(moment) for each in side.walk())])
            refresh()

        if not commentary.is_folded(moment):
            return []
        return [
            Action("unfold", _("Show the note (may reveal cards)"), unfold, is_confirmation=True)
        ]

    def tools(
        self, commentary: Commentary, root: Moment, confirm: Confirm, refresh: Callable[[], None]
    ) -> list[Action]:
        """Offer all the notes of a round at once, or to fold them again."""

        def set_all(is_open: bool) -> None:
            self.clear()
            self._has_all = is_open
            refresh()

        if commentary.viewer is None or not any(map(has_note, root.walk())):
            return []
        if self._has_all:
            return [Action("notes", _("Fold the notes"), partial(set_all, False))]
        text = _("They may reveal cards that lie face down.")
        question = _("Show all notes?"), text, _("Yes, show them"), partial(set_all, True)
        return [Action("notes", _("Show all notes"), partial(confirm, *question))]
