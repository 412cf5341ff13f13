"""A row of buttons that changes from screen to screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from ipywidgets import Box

from cardlab.table.controls import Button
from cardlab.widgets.maker import WidgetMaker, classes_of, set_classes

B = TypeVar("B", bound=Button)
_Place = tuple[int, bool]  # in a row, and whether it is that of a confirmation


class ButtonRow(Generic[B]):
    """Its widgets are kept and renamed, so that the focus stays where it was.

    A confirmation has a widget of its own, which no click meant for another can reach.
    """

    def __init__(self, maker: WidgetMaker, css_class: str, press: Callable[[B], object]) -> None:
        self._maker, self._press = maker, press
        self._widgets: dict[_Place, Any] = {}
        self._buttons: dict[_Place, B] = {}
        self.box = maker.make(Box, css_class)

    def show(self, buttons: Sequence[B]) -> None:
        self._buttons = {(at, each.is_confirmation): each for at, each in enumerate(buttons)}
        for place, button in self._buttons.items():
            if place not in self._widgets:
                self._widgets[place] = self._maker.labelled(button.label, partial(self._run, place))
            with (widget := self._widgets[place]).hold_sync():
                widget.description = button.label
                set_classes(widget, *classes_of(button))
        self.box.children = tuple(self._widgets[place] for place in self._buttons)

    def _run(self, place: _Place) -> None:
        if place in self._buttons:  # a click may arrive after its button has gone
            self._press(self._buttons[place])
