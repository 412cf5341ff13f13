"""Drafts in a replay: the one that is being written, and those that were left earlier."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardlab.language import _
from cardlab.learner.drafts import Draft, DraftKeeper
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Status, lines
from cardlab.table.replay.replaying import Replaying
from cardlab.table.screen import Screen


class Drafting:
    def __init__(self, replay: Replaying, keeper: DraftKeeper | None) -> None:
        self._replay, self._drafts = replay, replay.display.learner.drafts
        self.keeper = keeper or self._drafts.keeper(replay.study)
        self._offered = self._latest()

    def dress(self, screen: Screen) -> Screen:
        screen = replace(screen, is_unsaved=self.keeper.is_at_risk)
        if self.keeper.is_at_risk:
            return replace(screen, notes=[*lines("problem", self.keeper.problem), *screen.notes])
        if not self._offered or self._replay.study.is_changed:
            return screen
        if not (self._replay.notice or self._replay.moment.parent):
            words = _("You made changes to this game that are not saved yet.")
            screen = replace(screen, status=Status(words, "shown", _("You have a draft")))
        take_up = partial(self._go_on, self._offered)
        go_on = Action("take-up-draft", _("Go on with my draft"), take_up, is_main=True)
        drop = ask_to_drop(self._replay.display, self._offered, self._look_again)
        return replace(screen, actions=[go_on, drop, *screen.actions])

    def before_leaving(self, leave: Callable[[], object]) -> None:
        if self.keeper.is_at_risk:
            heading, text = _("Your changes are not saved"), _("Leaving drops them.")
            self._replay.display.confirm(heading, text, _("Yes, drop them"), leave)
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

    def watch(self) -> None:
        if not self._replay.study.is_changed and self._latest() != self._offered:
            self._look_again()


def ask_to_drop(display: Display, draft: Draft, then: Callable[[], None]) -> Action:
    def drop() -> None:
        draft.delete()
        then()

    heading, text = _("Drop the changes that are not saved?"), _("That cannot be undone.")
    ask = partial(display.confirm, heading, text, _("Yes, drop them"), drop)
    return Action("drop-draft", _("Drop the draft"), ask)
