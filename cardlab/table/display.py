"""One person's screen. It hands out plain data, and takes presses by the id of a control."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeAlias, TypeVar

from cardlab.draw.scene import Scene
from cardlab.game.thinking import Thinking, finished
from cardlab.language import _, catalog, using
from cardlab.learner.learners import Learner
from cardlab.records.record import Record
from cardlab.table.activity import Activity, Form, Pending
from cardlab.table.controls import Action, Handlers, Value
from cardlab.table.notes import ExportedPage, Status
from cardlab.table.scheduler import AtOnce, Scheduler, Work
from cardlab.table.screen import Screen, Step, plain_screen

T = TypeVar("T")
# It makes a page of some rounds, given their file and the seat from which the page is to open.
Exporter: TypeAlias = Callable[[list[Record], Path | None, int | None], Thinking[ExportedPage]]

_log = logging.getLogger("cardlab")
_POLL = 1 / 30  # seconds between two looks at work in the background


def failure() -> str:
    return _("Something went wrong in cardlab. Try that again.")


class Viewer(Protocol):
    """What paints a display's screens for somebody who is watching."""

    def show(self, screen: Screen, steps: Sequence[Step]) -> None:
        """Animate the steps, show the screen, and then call the display's `come_to_rest`."""

    def show_controls(self, screen: Screen) -> None:
        """Show changes to the bar, the aside, the frame and the form. An animation goes on."""

    def show_failure(self, screen: Screen) -> None:
        """Show as much of the screen as can be, since painting may be what failed."""

    def set_off(self, scene: Callable[[], Scene]) -> None:
        """Start moving towards a scene, while the screen that follows is still being made."""

    def shake(self, key: str) -> None: ...

    def skip(self) -> bool:
        """End an animation, and return whether there was one."""


@dataclass(frozen=True)
class _Shown:
    activity: Activity | None
    screen: Screen
    pending: Pending | None = None
    restore: Callable[[], None] = lambda: None
    before: "_Shown | None" = None  # for a question: what it was asked on top of


class Display:
    """It keeps the learner and the language with which it was opened."""

    def __init__(
        self,
        learner: Learner | None = None,
        scheduler: Scheduler | None = None,
        is_compact: bool = False,
    ) -> None:
        self._learner, self.catalog = learner, catalog()
        self.scheduler = scheduler or AtOnce()
        self.is_compact = is_compact
        self.viewer: Viewer | None = None
        self.dress: Callable[[Screen], Screen] = lambda screen: screen  # adds to every screen
        self.exporter: Exporter | None = None  # the table itself writes no HTML
        self.has_failed = False  # until the next press
        self.screen = Screen(Scene(()))
        self._shown = _Shown(None, self.screen)
        self._form: Form | None = None
        self._handlers: Handlers = {}
        self._awaited: Pending | None = None
        self._thought: Future[Any] | None = None  # the work of `think`

    @property
    def learner(self) -> Learner:
        if self._learner is None:
            raise ValueError("This display was opened for no learner.")
        return self._learner

    @property
    def activity(self) -> Activity | None:
        return self._shown.activity

    @property
    def pending(self) -> Pending | None:
        return self._shown.pending

    def press(self, control: str, value: Value | None = None) -> bool:
        """Press a button or a spot, or give a field a value. Return whether it was on offer."""
        if handler := self._handlers.get(control):
            self.attempt(partial(self._answer, partial(handler, value)))
        return handler is not None

    def watch(self) -> None:
        """Take in what other pages have stored."""
        if self.activity:
            self.attempt(self.activity.watch)

    def attempt(self, work: Callable[[], object]) -> None:
        """Do work in this display's language. If it fails, go back to the last screen."""
        with using(self.catalog):
            try:
                work()
            except Exception:
                _log.exception("The table failed")
                self.recover()

    def show(
        self, activity: Activity, screen: Screen | None = None, steps: Sequence[Step] = ()
    ) -> None:
        """Show the activity's screen, or a variation of it, after the steps of an animation."""
        screen = screen or activity.screen()
        self._present(_Shown(activity, screen, activity.pending(), activity.checkpoint()), steps)

    def confirm(self, heading: str, text: str, label: str, run: Callable[[], object]) -> None:
        """Offer `run` as a button called `label`. Any other screen ends the asking."""
        before = self._shown.before or self._shown
        actions = [
            Action("cancel", _("Cancel"), partial(self._present, before), is_main=True),
            Action("confirm", label, run, is_confirmation=True),
        ]
        status = Status(text, "wrong", heading)
        question = replace(before.screen, status=status, actions=actions, spots=())
        self._present(replace(before, screen=question, pending=None, before=before))

    def open_form(self, form: Form) -> None:
        self._form = form
        self.update_controls()

    def close_form(self) -> None:
        self._form = None
        self.update_controls()

    def update_controls(self) -> None:
        """Show what has changed in the form, or in what `dress` adds."""
        self._hand_out()
        if self.viewer:
            self.viewer.show_controls(self.screen)

    def think(self, work: Work[T], then: Callable[[T], None]) -> None:
        """Do slow work while clicks are still answered. Any screen shown meanwhile drops it."""
        if self.scheduler.has_background:
            self.skip()
            result = self.scheduler.start(work)
            self._await(Pending(result, lambda: then(result.result())))
            self._thought = result
        else:
            then(finished(work()))

    def stop_thinking(self) -> None:
        if self._thought:
            self._wait_for(None)

    def come_to_rest(self) -> None:
        """Start on what is pending, now that the screen is on show."""
        if self.pending:
            self._await(self.pending)

    def set_off(self, scene: Callable[[], Scene]) -> None:
        if self.viewer:
            self.viewer.set_off(scene)

    def shake(self, key: str) -> None:
        if self.viewer:
            self.viewer.shake(key)

    def skip(self) -> bool:
        """End an animation, and return whether there was one."""
        return self.viewer.skip() if self.viewer else False

    def close(self) -> None:
        """Drop the form and all that is pending, so that nothing more happens here."""
        self._wait_for(None)
        if self.pending and isinstance(self.pending.wait, Future):
            self.pending.wait.cancel()
        self._form = self.viewer = None
        self._handlers = {}

    def recover(self) -> None:
        """Go back to the last screen, in its activity too, and say that something failed."""
        self.has_failed = True
        if self._form:
            self.screen = replace(self.screen, alert=failure())
            if self.viewer:
                self.viewer.show_controls(self.screen)
            return
        last = self._shown.before or self._shown
        last.restore()
        actions = last.screen.actions
        if last.pending:
            again = Action("resume", _("Try again"), partial(self._present, last), is_main=True)
            actions = [again, *actions]
        screen = replace(last.screen, status=Status(failure(), "wrong"), actions=actions)
        self._shown = replace(last, screen=screen, pending=None, before=last)
        self._wait_for(None)
        self._hand_out()
        if self.viewer:
            self.viewer.show_failure(self.screen)

    def _answer(self, press: Callable[[], object]) -> None:
        self.has_failed, screen = False, self.screen
        press()
        if self._form or self.screen is screen:
            self.update_controls()

    def _present(self, shown: _Shown, steps: Sequence[Step] = ()) -> None:
        self._shown = shown
        self._wait_for(None)
        self._hand_out()
        if self.viewer:
            self.viewer.show(self.screen, steps)
        else:
            self.come_to_rest()

    def _hand_out(self) -> None:
        """Part the screen into its data and what its controls do. A form covers all others."""
        screen, handlers = self.dress(self._shown.screen), Handlers()
        if activity := self.activity:
            for spot in screen.spots:
                handlers[spot.key] = partial(lambda spot, _value: activity.click(spot), spot)
        is_unsaved = self.screen.is_unsaved if screen.is_unsaved is None else screen.is_unsaved
        screen = plain_screen(replace(screen, is_unsaved=is_unsaved), handlers)
        if self._form:
            screen = plain_screen(replace(screen, form=self._form.parts()), handlers := Handlers())
        self.screen, self._handlers = screen, handlers

    def _wait_for(self, pending: Pending | None) -> None:
        """Nobody will ask for what the display was thinking about, so that work stops."""
        if self._thought:
            self._thought.cancel()
        self._awaited, self._thought = pending, None

    def _await(self, pending: Pending) -> None:
        wait = pending.wait
        awaited = Pending(*pending)  # its identity tells this wait from a later one
        self._wait_for(awaited)

        def look() -> None:
            if self._awaited is not awaited:
                return
            if isinstance(wait, Future) and not wait.done():
                self.scheduler.call_later(_POLL, look)
            else:
                self._wait_for(None)
                self.attempt(pending.work)

        self.scheduler.call_later(0 if isinstance(wait, Future) else wait, look)
