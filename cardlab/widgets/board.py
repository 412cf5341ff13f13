"""The base of every widget that a cell shows: its learner, language, picture and safety net."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ipywidgets import HTML, Box, Widget

from cardlab.language import catalog, current, using
from cardlab.learner.roster import Roster
from cardlab.pages.rendering import render
from cardlab.pages.screens import html_lines
from cardlab.table.display import failure
from cardlab.widgets.maker import WidgetMaker
from cardlab.widgets.scheduler import KernelScheduler

_log = logging.getLogger("cardlab")
_SECONDS = 0.5  # between two looks at what other pages have stored
_STYLES = Path(__file__).with_name("styles")


def style_sheet(*names: str) -> str:
    return "".join((_STYLES / f"{name}.css").read_text("utf-8") for name in names)


_COMMON_CSS = style_sheet("common")


class Board(Box):
    def __init__(self, css_class: str, css: str, still: dict[str, str] | None) -> None:
        self.roster = Roster()
        self.learner = self.roster.current()  # whose work is on show, until `reopen`
        self._fill: Callable[[], object] | None = None
        self._still = still
        self._catalog = catalog()
        self._maker = WidgetMaker(self._guard)
        self.scheduler = KernelScheduler()
        style = render("widgets/style", css=_COMMON_CSS + css)
        self._style = self._maker.make(HTML, "cardlab-unseen", value=style)
        self._alert: Widget | None = None
        super().__init__(
            layout=self._maker.layout, _dom_classes=[css_class, f"cardlab-lang-{current()}"]
        )

    @property
    def is_closed(self) -> bool:
        return self.comm is None

    def hold(self, *parts: Widget) -> None:
        self.children: tuple[Widget, ...] = (self._style, *parts)

    def open_for_each_learner(self, fill: Callable[[], object]) -> None:
        """Show what `fill` makes for `self.learner`, and do it anew whenever another is chosen."""
        self._fill = fill
        fill()
        self._follow_later()

    def reopen(self) -> None:
        self.learner = self.roster.current()  # asked once, as another page may change it meanwhile
        self._open_afresh()

    def _open_afresh(self) -> None:
        if self._fill:
            with using(self._catalog):
                self._fill()

    def follow(self) -> None:
        """Take in what other pages have changed."""
        if self._fill and not self.is_closed:
            is_same = self.roster.current() == self.learner
            self._attempt(self._catch_up if is_same else self.reopen)

    def close(self) -> None:
        super().close()
        self._maker.close()

    def _catch_up(self) -> None:
        """Show what other pages have stored for the same learner."""

    def _follow_later(self) -> None:
        def look() -> None:
            if not self.is_closed:
                self._follow_later()
                self.follow()

        self.scheduler.call_later(_SECONDS, look)

    def _guard(self, work: Callable[[], object]) -> None:
        self._drop_alert()
        self._attempt(work)

    def _attempt(self, work: Callable[[], object]) -> None:
        """Jupyter hides an exception in a callback, and the widget would just seem to stop."""
        with using(self._catalog):
            try:
                work()
            except Exception:
                _log.exception("The table failed")
                self._recover()

    def _recover(self) -> None:
        self._show_alert(failure())

    def _show_alert(self, text: str) -> None:
        """Show the text above all else, until the next click."""
        self._drop_alert()
        self._alert = self._maker.make(HTML, value=html_lines("alert", text))
        self.children = (self._alert, *self.children)

    def _drop_alert(self) -> None:
        if self._alert:
            self.children = tuple(each for each in self.children if each is not self._alert)
            self._maker.discard(self._alert)
            self._alert = None

    def _picture(self) -> dict[str, str]:
        return self._still or {}

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**options), **self._picture()}
