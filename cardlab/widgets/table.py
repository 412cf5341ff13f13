"""The one table widget. It shows the screens that it is given, and knows no game."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import sleep
from typing import TypeVar
from weakref import WeakSet

from ipywidgets import HTML, Box, Widget

from cardlab.draw import motion, svg_of
from cardlab.draw.scene import COMPACT, WIDE, Scene
from cardlab.language import _
from cardlab.learner import settings
from cardlab.table.screen import Action, Screen, Status, Step
from cardlab.widgets import background
from cardlab.widgets.animator import FRAME, Animation, Animator, after, progress
from cardlab.widgets.board import Board, failure, style_sheet
from cardlab.widgets.canvas import Painter
from cardlab.widgets.kit import Kit, set_classes
from cardlab.widgets.overlay import Overlay
from cardlab.widgets.panel import Panel, coloured
from cardlab.widgets.settings_menu import SettingsMenu
from cardlab.widgets.words import in_words

T = TypeVar("T")

_CSS = style_sheet("table.css", "panel.css", "coaching/coach.css", "score_sheet.css", "form.css")
_CSS += style_sheet("study/study.css", "../pages/export/steps.css", "settings.css")
_SETTING_OFF = 0.15  # the share of its way that a card goes in the first frame after a click
_tables: "WeakSet[Table]" = WeakSet()


class Table(Board):
    def __init__(self, still: dict[str, str] | None = None, is_compact: bool = False) -> None:
        super().__init__("cardlab-table", _CSS, still)
        self.is_compact = is_compact
        self._screen: Screen
        self._question: Screen | None = None  # the last one that asked for a confirmation
        kit = self._kit
        self._animator = Animator(self._guard)
        self._painter = Painter(kit.layout, COMPACT if is_compact else WIDE)
        self._overlay = Overlay(kit, lambda spot: self._screen.on_spot(spot), self._settle)
        self._menu = SettingsMenu(kit, lambda: self.learner.settings, _apply_settings)
        self._panel = Panel(kit, self._menu.box)
        self._description = kit.make(HTML, "cardlab-description")
        self._sheet = kit.make(HTML, "cardlab-sheet")
        self._form: Kit | None = None
        self._guests: list[Kit] = []
        self._frame: object = None
        layers = self._painter.canvas, self._overlay.box, self._sheet
        self._felt = kit.make(Box, "cardlab-felt", children=layers)
        self._stage = kit.make(Box, "cardlab-stage", children=[self._felt])
        self._settings = settings.Settings()
        _tables.add(self)
        self._parts = self._overlay.places, self._stage, self._panel.box, self._description
        self.hold(*self._parts)

    def show(self, screen: Screen, steps: Sequence[Step] = ()) -> None:
        """Show `screen`, after animating `steps` if anyone is watching."""
        self._screen = screen
        self._follow_settings()
        # The old task and its buttons must not outlast a switch.
        if self._frame != (frame := (screen.prompt, screen.bar, screen.aside)):
            self._frame = frame
            self._stage.children = (self._felt, screen.bar) if screen.bar else (self._felt,)
            self._panel.show(screen)
        if screen.is_unsaved is not None:
            set_classes(self._stage, "cardlab-stage", screen.is_unsaved and "cardlab-unsaved")
        if steps and self._slowness:
            self._animator.start(self._play(steps))
        else:
            self._settle()

    def redraw(self, screen: Callable[[], Screen]) -> None:
        self.show(screen())

    def confirm(self, heading: str, text: str, label: str, run: Callable[[], object]) -> None:
        """Offer `run` as a button called `label`. Any other screen ends the asking."""
        if self._screen is not self._question:
            self._before_question = self._screen
        actions = [
            Action(_("Cancel"), partial(self.show, self._before_question), is_main=True),
            Action(label, run, is_confirmation=True),
        ]
        status = Status(text, "wrong", heading)
        self._question = replace(self._screen, status=status, actions=actions, spots=(), then=None)
        self._screen = self._question
        self._settle()

    def skip(self) -> bool:
        """End an animation. False if there was none."""
        if is_moving := self._overlay.is_skipping:
            self._settle()
        return is_moving

    def shake(self, key: str) -> None:
        if self._slowness:
            self._animator.start(self._shake(key))

    def set_off(self, scene: Callable[[], Scene]) -> None:
        if self._painter.is_seen:
            share = _SETTING_OFF / self._slowness if self._slowness else 1
            self._painter.paint(motion.between(self._painter.scene, scene(), share))
            _let_it_leave()

    def think(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Do slow work while clicks are still answered. Any screen shown meanwhile drops it."""
        if background.is_possible():
            self.skip()
            result = background.start(work)
            self._animator.start(after(result, lambda: then(result.result())))
        else:
            then(work())

    def new_kit(self) -> Kit:
        """For a controller's own widgets, which close with the table at the latest."""
        self._guests.append(Kit(self._guard))
        return self._guests[-1]

    def drop_kit(self, kit: Kit) -> None:
        self._guests.remove(kit)
        kit.close()

    def open_form(self, make: Callable[[Kit], Widget]) -> None:
        """Show a form in place of the felt and the panel."""
        self.close_form()
        self._form = Kit(self._guard)
        self.hold(*self._parts, make(self._form))

    def close_form(self) -> None:
        if self._form:
            self.hold(*self._parts)
            self._form.close()
            self._form = None

    def reopen(self) -> None:
        earlier, self._guests = self._guests, []
        self.close_form()
        self._menu.shut()
        set_classes(self._stage, "cardlab-stage")
        super().reopen()
        self.skip()  # the last learner's cards must not slide into the next one's
        for kit in earlier:
            kit.close()

    def close(self) -> None:
        self.close_form()
        _tables.discard(self)
        super().close()
        self._animator.stop()
        self._painter.close()
        for kit in self._guests:
            kit.close()

    @property
    def _slowness(self) -> float:
        """Of animations. There are none if it is 0."""
        return settings.SLOWNESS[self._settings.animation] * self._painter.is_seen

    def _catch_up(self) -> None:
        self._screen.watch()

    def _answer(self, click: Callable[[], None]) -> None:
        if not self._form:  # or it is the rest of a double click, on what the form now hides
            super()._answer(click)

    def _follow_settings(self) -> None:
        """Another notebook may have changed them."""
        before, self._settings = self._settings, (chosen := self.learner.settings.load())
        if chosen != before:
            self._menu.show(chosen)
            self._painter.use_four_colours(chosen.four_colours)
            (self.add_class if chosen.four_colours else self.remove_class)("cardlab-four-colours")
            (self.add_class if chosen.in_words else self.remove_class)("cardlab-in-words")

    def _settle(self, is_whole: bool = False) -> None:
        self._animator.stop()
        screen = self._screen
        self._painter.paint(screen.scene, is_whole)
        if self._painter.is_seen:
            _let_it_leave()
        self._panel.show(screen)
        self._overlay.show(screen)
        self._sheet.value = coloured(screen.sheet)
        self._description.value = in_words(screen.scene)
        if screen.then and (self._painter.is_seen or isinstance(screen.then[0], Future)):
            self._animator.start(after(*screen.then))

    def _play(self, steps: Sequence[Step]) -> Animation:
        self._overlay.show_skip()
        self._panel.show_waiting()
        self._sheet.value = ""
        for step in steps:
            old, new = self._painter.scene, step.beat.scene
            self._panel.tell(step.status)
            for share in progress(step.beat.moving * self._slowness):
                self._painter.paint(motion.between(old, new, share))
                yield FRAME
            self._painter.paint(new)
            yield step.beat.resting * self._slowness if step is not steps[-1] else 0
        self._settle(is_whole=True)

    def _shake(self, key: str) -> Animation:
        for share in progress(0.45):
            self._painter.paint(motion.shaken(self._screen.scene, key, share))
            yield FRAME
        self._painter.paint(self._screen.scene)

    def _recover(self) -> None:
        """Go back to the last screen, in the controller too, and say so."""
        if self._form:
            return super()._recover()
        screen = self._screen
        screen.restore()
        self._animator.stop()
        onward = [Action(_("Try again"), self._settle, is_main=True)] if screen.then else []
        status = Status(failure(), "wrong")
        self._panel.show(replace(screen, status=status, actions=[*onward, *screen.actions]))
        with suppress(Exception):  # painting may be what failed
            self._overlay.show(screen)
            self._sheet.value = coloured(screen.sheet)
            self._painter.paint(screen.scene, is_whole=True)
        return None

    def _picture(self) -> dict[str, str]:
        scene = self._screen.scene
        return self._still or {"image/svg+xml": svg_of(scene), "text/plain": scene.description}


def _apply_settings() -> None:
    for table in _tables:
        table._guard(table._follow_settings)


def _let_it_leave() -> None:
    """A thread sends the frame, and Python runs one thread at a time."""
    sleep(0.001)
