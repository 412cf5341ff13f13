"""Real buttons over the painted cards.

A canvas that takes input swallows the wheel and the keys, and has no names for a screen reader.
"""

from collections.abc import Callable
from typing import Any

from ipywidgets import HTML, Box, Button

from cardlab.draw.scene import Spot
from cardlab.language import _
from cardlab.pages.rendering import render
from cardlab.table.screen import Screen
from cardlab.widgets.maker import WidgetMaker, set_classes


class Overlay:
    def __init__(
        self, maker: WidgetMaker, press: Callable[[str], None], on_skip: Callable[[], None]
    ) -> None:
        self._maker = maker
        self._press = press
        self._buttons: dict[tuple[str, str], Any] = {}
        self._skip = maker.button(on_skip, "cardlab-skip", description=_("Skip the animation"))
        self.box = maker.make(Box, "cardlab-overlay")
        # One style sheet places them all: a message for each button would triple a click's delay.
        self.places = maker.make(HTML, "cardlab-unseen")

    def show(self, screen: Screen) -> None:
        spots, chosen = screen.spots, screen.chosen
        before = self._buttons
        self._buttons = {
            (spot.key, spot.name): before.pop((spot.key, spot.name), None) or self._button(spot)
            for spot in spots
        }
        for (key, _name), button in self._buttons.items():
            set_classes(
                button, "cardlab-card", self._class(key), key in chosen and "cardlab-chosen"
            )
        rules = "".join(self._rule(spot, *screen.scene.size) for spot in spots)
        self.places.value = render("widgets/style", css=rules)
        self.box.children = tuple(self._buttons.values())
        for button in before.values():
            self._maker.discard(button)

    @property
    def is_skipping(self) -> bool:
        return self._skip in self.box.children

    def show_skip(self) -> None:
        self.box.children = (self._skip,)

    def _button(self, spot: Spot) -> Button:
        classes = "cardlab-card", self._class(spot.key)
        return self._maker.button(lambda: self._click(spot.key), *classes, description=spot.name)

    def _click(self, key: str) -> None:
        if not self.is_skipping:  # or it was on its way, and meant for the position before
            self._press(key)

    def _class(self, key: str) -> str:
        return f"cardlab-{self.box.model_id[:8]}-{key}"

    def _rule(self, spot: Spot, width: int, height: int) -> str:
        return (
            f".cardlab-table .cardlab-card.{self._class(spot.key)}{{"
            f"left:{spot.left / width:.2%};top:{spot.top / height:.2%};"
            f"width:{spot.width / width:.2%};height:{spot.height / height:.2%}}}"
        )
