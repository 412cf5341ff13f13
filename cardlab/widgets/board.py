"""What every widget that a cell shows has: a language, a still picture, and a safety net."""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ipywidgets import HTML, Box, Widget

from cardlab.language import catalog, using
from cardlab.widgets.kit import Kit

_log = logging.getLogger("cardlab")


def style_sheet(*names: str) -> str:
    return "".join((Path(__file__).parent / name).read_text("utf-8") for name in names)


_COMMON_CSS = style_sheet("common.css")


class Board(Box):
    def __init__(self, css_class: str, css: str, still: dict[str, str] | None) -> None:
        self._still = still
        self._catalog = catalog()
        self._kit = Kit(self._guard)
        css = _COMMON_CSS + css
        self._style = self._kit.make(HTML, "cardlab-unseen", value=f"<style>{css}</style>")
        super().__init__(layout=self._kit.layout, _dom_classes=[css_class])

    @property
    def is_closed(self) -> bool:
        return self.comm is None

    def hold(self, *parts: Widget) -> None:
        self.children: tuple[Widget, ...] = (self._style, *parts)

    def close(self) -> None:
        super().close()
        self._kit.close()

    def _guard(self, work: Callable[[], None]) -> None:
        """Jupyter hides an exception in a callback, and the widget would just seem to stop."""
        with using(self._catalog):
            try:
                work()
            except Exception:
                _log.exception("The table failed")
                self._recover()

    def _recover(self) -> None:
        """Show that something failed."""

    def _picture(self) -> dict[str, str]:
        return self._still or {}

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**options), **self._picture()}
