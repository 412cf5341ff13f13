"""What a game and a replay share: the hint on show, and the tracker."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardlab.cards import Card
from cardlab.coach.hints import Hint, caveat_for, find_hint, no_hint_for
from cardlab.coach.tracker import tracker_of
from cardlab.game import Names, State, View, game_of
from cardlab.game.thinking import Thinking
from cardlab.language import _
from cardlab.table.coaching import remarks
from cardlab.table.controls import Action, Words, group
from cardlab.table.display import Display
from cardlab.table.notes import Note
from cardlab.table.screen import Screen


def usual_hint(state: State) -> Thinking[Hint]:
    return find_hint(state.view(state.turn))


class Coach:
    """Whatever it says is about one state, and is shown with no other."""

    def __init__(
        self,
        display: Display,
        refresh: Callable[[], None],
        advise: Callable[[State], Thinking[Hint]] = usual_hint,
    ) -> None:
        self.display, self.refresh, self.advise = display, refresh, advise
        self._about: State | None = None
        self._hint: Hint | None = None
        self._notes: list[Note] = []
        self._is_thinking = self._is_tracking = False

    def ask(self, state: State, title: str) -> None:
        def show(found: Hint) -> None:
            self._hint, self._notes = found, remarks.on_hint(found, title)
            if caveat := view and caveat_for(view):
                self._notes += remarks.remark(caveat)
            self.refresh()

        view = state.view(state.turn) if state.is_partial else None
        if view and view.doubt:
            self.say(state, no_hint_for(view))
            return
        if known := self.hint_at(state):
            show(known)
            return
        self._about, self._hint, self._notes, self._is_thinking = state, None, [], True
        self.refresh()
        self._is_thinking = False  # any later screen drops the work, and must not promise it
        self.display.think(partial(self.advise, state), show)

    def say(self, state: State, text: str) -> None:
        self._about, self._hint, self._notes = state, None, remarks.remark(text)
        self.refresh()

    def hint_at(self, state: State) -> Hint | None:
        return self._hint if state is self._about else None

    def notes(self, state: State) -> list[Note]:
        if self._is_thinking:
            return remarks.thinking()
        return [*self._notes] if state is self._about else []

    def marked(self, state: State) -> frozenset[Card]:
        found = self.hint_at(state)
        return remarks.cards_of(found.move) if found else frozenset()

    def forget(self) -> None:
        self._about = None

    def tools(self, state: State, give_hint: Callable[[], None]) -> list[Action]:
        if not game_of(state).coaching:
            return []
        return [Action("hint", _("Hint"), give_hint), self.tracker_tool()]

    def tracker_tool(self) -> Action:
        label = _("Hide the tracker") if self._is_tracking else _("Tracker")
        return Action("tracker", label, self._toggle_tracker)

    def with_tracker(self, screen: Screen, view: Callable[[], View], names: Names) -> Screen:
        if not (self._is_tracking and game_of(seen := view()).coaching):
            return screen
        counts = Words("counts", (tracker_of(seen, names),), ("tracker",))
        return replace(screen, bar=group("bars", screen.bar, counts))

    def _toggle_tracker(self) -> None:
        self._is_tracking = not self._is_tracking
        self.refresh()
