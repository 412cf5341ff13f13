"""What every widget that a cell shows has: a language, a still picture, and a safety net."""

import logging
from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

from ipywidgets import HTML, Box, Widget

from cardlab.language import _, catalog, current, using
from cardlab.widgets.kit import Kit

_log = logging.getLogger("cardlab")
_ALERT = '<p class="cardlab-alert" role="alert">{}</p>'


def failure() -> str:
    return _("Something went wrong in cardlab. Try that again.")


def style_sheet(*names: str) -> str:
    return "".join((Path(__file__).parent / name).read_text("utf-8") for name in names)


_COMMON_CSS = style_sheet("common.css")


class Board(Box):
    def __init__(self, css_class: str, css: str, still: dict[str, str] | None) -> None:
        self._still = still
        self._catalog = catalog()
        self._kit = Kit(self._answer)
        css = _COMMON_CSS + css
        self._style = self._kit.make(HTML, "cardlab-unseen", value=f"<style>{css}</style>")
        self._alert: Widget | None = None
        super().__init__(
            layout=self._kit.layout, _dom_classes=[css_class, f"cardlab-lang-{current()}"]
        )

    @property
    def is_closed(self) -> bool:
        return self.comm is None

    def hold(self, *parts: Widget) -> None:
        self.children: tuple[Widget, ...] = (self._style, *parts)

    def close(self) -> None:
        super().close()
        self._kit.close()

    def _answer(self, click: Callable[[], None]) -> None:
        self._guard(click)

    def _guard(self, work: Callable[[], None]) -> None:
        """Jupyter hides an exception in a callback, and the widget would just seem to stop."""
        with using(self._catalog):
            self._drop_alert()
            try:
                work()
            except Exception:
                _log.exception("The table failed")
                self._recover()

    def _recover(self) -> None:
        """Show that something failed, until the next click."""
        self._drop_alert()
        self._alert = self._kit.make(HTML, value=_ALERT.format(escape(failure())))
        self.children = (self._alert, *self.children)

    def _drop_alert(self) -> None:
        if self._alert:
            self.children = tuple(each for each in self.children if each is not self._alert)
            self._kit.discard(self._alert)
            self._alert = None

    def _picture(self) -> dict[str, str]:
        return self._still or {}

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**options), **self._picture()}
