"""The editor for a new position, whose cards are remembered from one visit to the next."""

from dataclasses import replace

from cardlab.game import State
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.storage.shared import ChangedElsewhere
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Status, lines
from cardlab.table.replay.replay import Replay
from cardlab.table.screen import Screen
from cardlab.table.study import kept_position
from cardlab.table.study.correction import offer_correction
from cardlab.table.study.editor import Editor, all_rules


class NewPosition(Editor):
    def __init__(self, display: Display, leave: Action) -> None:
        self._bookmark = display.learner.bookmark(kept_position.NAME)
        if not (draft := self._bookmark.find(kept_position.read)):
            # The game for the fewest players has the fewest hands to fill.
            first = min(dict(all_rules()).values(), key=lambda rules: rules.player_counts[0])
            draft = kept_position.empty_position(first, first.player_counts[0])
        super().__init__(display, draft, leave)
        self._kept = kept_position.to_stored(draft)

    def show(self, status: Status | None = None) -> None:
        self._keep()
        super().show(status)

    def screen(self) -> Screen:
        problem = self._bookmark.problem
        return replace(super().screen(), notes=lines("problem", problem), is_unsaved=bool(problem))

    def watch(self) -> None:
        if self._bookmark.has_changed:
            self._catch_up()
            self.show()

    def _use(self, start: State) -> None:
        study = Study([Record(start, (), seat=0 if start.is_over else start.mover)])
        Replay(self._display, study, self._leave, edit=offer_correction).annotate()

    def _keep(self) -> None:
        if (stored := kept_position.to_stored(self._draft)) != self._kept:
            try:
                self._bookmark.keep(stored)
                self._kept = stored
            except ChangedElsewhere:
                self._catch_up()

    def _catch_up(self) -> None:
        self._draft = self._bookmark.find(kept_position.read) or self._draft
        self._kept = kept_position.to_stored(self._draft)
