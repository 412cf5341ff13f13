"""What a game and a replay share: the hint on show, and the tracker."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ipywidgets import HTML, Box

from cardlab.cards import Card
from cardlab.coach.hints import Hint, hint
from cardlab.coach.tracker import tracker_of
from cardlab.game import Names, State, View
from cardlab.language import _
from cardlab.pages.rendering import render
from cardlab.table.screen import Action, Screen
from cardlab.widgets.coaching import notes
from cardlab.widgets.kit import Kit
from cardlab.widgets.panel import coloured
from cardlab.widgets.table import Table


def usual_hint(state: State) -> Hint:
    return hint(state.view(state.turn))


class Coach:
    """Whatever it says is about one state, and is shown with no other."""

    def __init__(
        self,
        table: Table,
        refresh: Callable[[], None],
        advise: Callable[[State], Hint] = usual_hint,
    ) -> None:
        self.table, self._refresh, self.advise = table, refresh, advise
        self._about: State | None = None
        self._hint: Hint | None = None
        self._note = ""
        self._is_thinking = False
        self._kit: Kit | None = None  # of the tracker, while it is on
        self._counts: Any = None
        self._bar: Any = None

    def ask(self, state: State, title: str) -> None:
        def show(found: Hint) -> None:
            self._hint, self._note = found, notes.hint_note(found, title)
            self._refresh()

        if known := self.hint_at(state):
            show(known)
            return
        self._about, self._hint, self._note, self._is_thinking = state, None, "", True
        self._refresh()
        self._is_thinking = False  # any later screen drops the work, and must not promise it
        self.table.think(partial(self.advise, state), show)

    def say(self, state: State, text: str) -> None:
        self._about, self._hint, self._note = state, None, notes.remark(text)
        self._refresh()

    def hint_at(self, state: State) -> Hint | None:
        return self._hint if state is self._about else None

    def note(self, state: State) -> str:
        if self._is_thinking:
            return notes.thinking()
        return self._note if state is self._about else ""

    def marked(self, state: State) -> frozenset[Card]:
        found = self.hint_at(state)
        return notes.cards_of(found.move) if found else frozenset()

    def forget(self) -> None:
        self._about = None

    def tracker_tool(self) -> Action:
        return Action(_("Hide the tracker") if self._kit else _("Tracker"), self._toggle_tracker)

    def with_tracker(self, screen: Screen, view: Callable[[], View], names: Names) -> Screen:
        if not self._kit:
            return screen
        self._counts.value = coloured(
            str(render("coach/tracker", tracker=tracker_of(view(), names)))
        )
        self._bar.children = (screen.bar, self._counts) if screen.bar else (self._counts,)
        return replace(screen, bar=self._bar)

    def _toggle_tracker(self) -> None:
        old, self._kit = self._kit, None if self._kit else self.table.new_kit()
        if self._kit:
            self._counts = self._kit.make(HTML, "cardlab-tracker")
            self._bar = self._kit.make(Box, "cardlab-bars")
        self._refresh()
        if old:
            self.table.drop_kit(old)
