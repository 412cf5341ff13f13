"""Drafts in a replay: the one that is being written, and those that were left earlier."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from cardlab.language import _
from cardlab.learner.drafts import Draft, DraftKeeper
from cardlab.table.screen import Action, Screen, Status, problem_note
from cardlab.widgets.table import Table

if TYPE_CHECKING:
    from cardlab.widgets.study.replay import Replay


class Drafting:
    def __init__(self, replay: "Replay", keeper: DraftKeeper | None) -> None:
        self._replay, self._drafts = replay, replay.table.learner.drafts
        self.keeper = keeper or self._drafts.keeper(replay.study)
        self._offered = self._latest()

    def dress(self, screen: Screen) -> Screen:
        screen = replace(screen, is_unsaved=self.keeper.is_at_risk, watch=self._watch)
        if self.keeper.is_at_risk:
            return replace(screen, note=problem_note(self.keeper.problem) + screen.note)
        if not self._offered or self._replay.study.is_changed:
            return screen
        if not (self._replay.notice or self._replay.moment.parent):
            words = _("You made changes to this game that are not saved yet.")
            screen = replace(screen, status=Status(words, "shown", _("You have a draft")))
        go_on = Action(_("Go on with my draft"), partial(self._go_on, self._offered), is_main=True)
        drop = ask_to_drop(self._replay.table, self._offered, self._look_again)
        return replace(screen, actions=[go_on, drop, *screen.actions])

    def before_leaving(self, leave: Callable[[], None]) -> None:
        if self.keeper.is_at_risk:
            heading, text = _("Your changes are not saved"), _("Leaving drops them.")
            self._replay.table.confirm(heading, text, _("Yes, drop them"), leave)
        else:
            leave()

    def _latest(self) -> Draft | None:
        study = self._replay.study
        return None if study.is_changed else next(iter(self._drafts.of(study)), None)

    def _go_on(self, draft: Draft) -> None:
        if not draft.path.exists():  # another page has just saved or dropped it
            self._look_again()
            return
        try:
            self.keeper.take_up(draft)
        except ValueError as error:
            self._replay.tell(Status(str(error), "wrong"))
        else:
            self._offered = None
            self._replay.go_on_annotating()

    def _look_again(self) -> None:
        self._offered = self._latest()
        self._replay.refresh()

    def _watch(self) -> None:
        if not self._replay.study.is_changed and self._latest() != self._offered:
            self._look_again()


def ask_to_drop(table: Table, draft: Draft, then: Callable[[], None]) -> Action:
    def drop() -> None:
        draft.delete()
        then()

    heading, text = _("Drop the changes that are not saved?"), _("That cannot be undone.")
    ask = partial(table.confirm, heading, text, _("Yes, drop them"), drop)
    return Action(_("Drop the draft"), ask)
