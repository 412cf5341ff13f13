"""The one table widget. It paints a display's screens and passes on presses, and knows no game."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from time import sleep
from weakref import WeakSet

from ipywidgets import HTML, Box, Widget

from cardlab.draw import motion, svg_of
from cardlab.draw.scene import COMPACT, WIDE, Scene
from cardlab.learner import settings
from cardlab.pages.screens import coloured, html_of, in_words
from cardlab.table.display import Display
from cardlab.table.screen import Screen, Step
from cardlab.widgets.board import Board, style_sheet
from cardlab.widgets.maker import WidgetMaker, set_classes
from cardlab.widgets.table.animator import FRAME, Animation, Animator, progress
from cardlab.widgets.table.canvas import Painter
from cardlab.widgets.table.exporter import export_game
from cardlab.widgets.table.overlay import Overlay
from cardlab.widgets.table.panel import Panel
from cardlab.widgets.table.parts import PartWidgets
from cardlab.widgets.table.settings_menu import SettingsMenu

_CSS = style_sheet("table", "panel", "coach", "score_sheet", "form", "study", "review", "settings")
_CSS += style_sheet("../../pages/export/steps")
_SETTING_OFF = 0.15  # the share of its way that a card goes in the first frame after a click
_tables: "WeakSet[TableWidget]" = WeakSet()


class TableWidget(Board):
    """Each learner gets a `display` of their own, of which this widget is the viewer."""

    is_on_a_phone = False  # the site sets it, since it alone has a kernel for each screen

    def __init__(self, still: dict[str, str] | None = None, is_compact: bool = False) -> None:
        super().__init__("cardlab-table", _CSS, still)
        if self.is_on_a_phone and not is_compact:
            self.add_class("cardlab-upright")
        is_compact |= self.is_on_a_phone
        maker, self._is_compact = self._maker, is_compact
        self.show_frame: Callable[[Sequence[Widget]], None] = lambda _widgets: None
        self._animator = Animator(self._guard)
        self._painter = Painter(maker.layout, COMPACT if is_compact else WIDE)
        self._overlay = Overlay(maker, self._press, self._settle)
        self._menu = SettingsMenu(maker, lambda: self.learner.settings, _apply_settings)
        self._panel = Panel(maker, self._menu.box, lambda button: self._press(button.id))
        self._description = maker.make(HTML, "cardlab-description")
        self._sheet = maker.make(HTML, "cardlab-sheet")
        layers = self._painter.canvas, self._overlay.box, self._sheet
        self._felt = maker.make(Box, "cardlab-felt", children=layers)
        self._stage = maker.make(Box, "cardlab-stage", children=[self._felt])
        self._settings = settings.Settings()
        self._layout: object = None
        self._connect()
        _tables.add(self)

    def start_for_each_learner(self, start: Callable[[Display], object]) -> "TableWidget":
        self.open_for_each_learner(lambda: start(self.display))
        return self

    def _open_afresh(self) -> None:
        earlier = self._parts
        self.display.close()
        self._connect()
        self._menu.shut()
        super()._open_afresh()
        self.skip()  # the last learner's cards must not slide into the next one's
        earlier.close()

    def close(self) -> None:
        _tables.discard(self)
        super().close()
        self.display.close()
        self._animator.stop()
        self._painter.close()
        self._parts.close()

    # What the display asks of its viewer.

    def show(self, screen: Screen, steps: Sequence[Step]) -> None:
        self._follow_settings()
        self.show_controls(screen)
        layout = screen.prompt, self._stage.children, self._panel.box.children
        if layout != self._layout:  # the old task and its buttons must not outlast a switch
            self._layout = layout
            self._panel.show(screen)
        set_classes(self._stage, "cardlab-stage", bool(screen.is_unsaved) and "cardlab-unsaved")
        if steps and self._slowness:
            self._animator.start(self._play(steps))
        else:
            self._settle()

    def show_controls(self, screen: Screen) -> None:
        widgets_for = self._parts.widgets_for
        self._stage.children = self._felt, *widgets_for(screen.bar)
        self._panel.hold(widgets_for(screen.aside))
        table = self._overlay.places, self._stage, self._panel.box, self._description
        self.hold(*table, *widgets_for(screen.form))
        self.show_frame(widgets_for(*screen.frame))
        if screen.alert:
            self._show_alert(screen.alert)

    def show_failure(self, screen: Screen) -> None:
        self._animator.stop()
        self._panel.show(screen)
        with suppress(Exception):
            self._overlay.show(screen)
            self.show_controls(screen)
            self._sheet.value = coloured(html_of([screen.sheet]))
            self._painter.paint(screen.scene, is_whole=True)

    def set_off(self, scene: Callable[[], Scene]) -> None:
        if self._painter.is_seen:
            share = _SETTING_OFF / self._slowness if self._slowness else 1
            self._painter.paint(motion.between(self._painter.scene, scene(), share))
            _let_the_frame_leave()

    def shake(self, key: str) -> None:
        if self._slowness:
            self._animator.start(self._shake(key))

    def skip(self) -> bool:
        if is_moving := self._overlay.is_skipping:
            self._settle()
        return is_moving

    # Painting.

    @property
    def _slowness(self) -> float:
        """How slow animations are. At 0 there are none."""
        return settings.SLOWNESS[self._settings.animation] if self._painter.is_seen else 0

    def _connect(self) -> None:
        self.display = Display(self.learner, self.scheduler, self._is_compact)
        self.display.viewer, self.display.exporter = self, export_game
        self._parts = PartWidgets(WidgetMaker(self._guard), self.display.press)

    def _press(self, control: str) -> None:
        self.display.press(control)

    def _catch_up(self) -> None:
        self.display.watch()

    def _recover(self) -> None:
        self.display.recover()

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
        screen, pending = self.display.screen, self.display.pending
        self._painter.paint(screen.scene, is_whole)
        if self._painter.is_seen:
            _let_the_frame_leave()
        self._panel.show(screen)
        self._overlay.show(screen)
        self._sheet.value = coloured(html_of([screen.sheet]))
        self._description.value = in_words(screen.scene)
        # A bot may think for a table that nobody sees yet, but no replay plays on there.
        if pending and (self._painter.is_seen or isinstance(pending.wait, Future)):
            self.display.come_to_rest()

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
            self._painter.paint(motion.shaken(self.display.screen.scene, key, share))
            yield FRAME
        self._painter.paint(self.display.screen.scene)

    def _picture(self) -> dict[str, str]:
        scene = self.display.screen.scene
        return self._still or {"image/svg+xml": svg_of(scene), "text/plain": scene.description}


def _apply_settings() -> None:
    for table in _tables:
        table._guard(table._follow_settings)


def _let_the_frame_leave() -> None:
    """A thread sends the frame, and Python runs one thread at a time."""
    sleep(0.001)
