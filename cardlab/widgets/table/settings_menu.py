"""The gear on a table, and the display settings that it opens."""

from collections.abc import Callable
from typing import Any

from ipywidgets import HTML, Box, Checkbox, Dropdown
from markupsafe import escape

from cardlab.language import _
from cardlab.learner.settings import Settings, SettingsFile
from cardlab.widgets.maker import WidgetMaker, set_classes


class SettingsMenu:
    def __init__(
        self, maker: WidgetMaker, file: Callable[[], SettingsFile], on_change: Callable[[], None]
    ) -> None:
        self._maker, self._file, self._on_change = maker, file, on_change
        self._gear = maker.button(self._toggle, "cardlab-gear", description=_("Display settings"))
        self._gear.tooltip = self._gear.description
        self.box = maker.make(Box, "cardlab-settings", children=[self._gear])
        self._menu: Any = None  # made when first asked for, so that a lesson opens sooner

    def show(self, chosen: Settings) -> None:
        if self._menu:
            with self._maker.filling():
                self._colours.value, self._words.value = chosen.four_colours, chosen.in_words
                self._animation.value = chosen.animation

    def shut(self) -> None:
        self.box.children = (self._gear,)
        set_classes(self._gear, "cardlab-gear")

    def _toggle(self) -> None:
        if self._menu in self.box.children:
            return self.shut()
        self._menu = self._menu or self._make_menu()
        self.show(self._file().load())
        self.box.children = self._gear, self._menu
        return set_classes(self._gear, "cardlab-gear", "cardlab-is-open")

    def _make_menu(self) -> Any:
        maker = self._maker
        speeds = (_("Normal"), "normal"), (_("Slow"), "slow"), (_("Off"), "off")
        self._colours = maker.field(Checkbox, self._change, _("Four-colour pack"), indent=False)
        self._words = maker.field(
            Checkbox, self._change, _("Show the table in words"), indent=False
        )
        set_classes(self._words, "cardlab-field", "cardlab-words-wanted")
        self._animation = maker.field(Dropdown, self._change, _("Animation"), options=speeds)
        self._message = maker.make(HTML, "cardlab-message")
        close = maker.labelled(_("Done"), self.shut)
        parts = self._colours, self._words, self._animation, close, self._message
        return maker.make(Box, "cardlab-menu", children=parts)

    def _change(self) -> None:
        language = self._file().load().language
        chosen = Settings(self._colours.value, self._animation.value, self._words.value, language)
        colours = _("Clubs are green and diamonds blue. The lessons still call them black and red.")
        problem = self._file().save(chosen)
        self._message.value = escape(problem or (colours if chosen.four_colours else ""))
        self._on_change()
