"""Making the small widgets of one board, and closing them all with it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, TypeAlias

from ipywidgets import HTML, Button, ButtonStyle, Layout, Widget
from ipywidgets.widgets.widget_string import HTMLStyle

from cardlab.table import controls

Guard: TypeAlias = Callable[[Callable[[], object]], None]  # runs a callback, and shows its failure

CONFIRMATION = "cardlab-confirmation"  # deaf to the pointer at first, and never handed the focus


class WidgetMaker:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._is_filling = False
        # Shared, as each would otherwise be one more widget. All styling is in styles/.
        self.layout = Layout()
        self._styles = {Button: ButtonStyle(), HTML: HTMLStyle()}
        self._widgets: list[Widget] = [self.layout, *self._styles.values()]

    def make(self, kind: type[Widget], *classes: str, **traits: Any) -> Any:
        if kind in self._styles:
            traits.setdefault("style", self._styles[kind])
        widget = kind(layout=self.layout, _dom_classes=classes, **traits)
        self._widgets.append(widget)
        if hasattr(widget, "style") and "style" not in traits:
            self._widgets.append(widget.style)
        return widget

    def button(self, on_click: Callable[[], object], *classes: str, **traits: Any) -> Any:
        """What a button has from the start costs no message of its own."""
        button = self.make(Button, *classes, **traits)
        button.on_click(lambda _button: self._guard(on_click))
        return button

    def labelled(self, label: str, on_click: Callable[[], None], *classes: str) -> Any:
        return self.button(on_click, "cardlab-button", *classes, description=label)

    def field(
        self, kind: type[Widget], on_change: Callable[[], None], label: str, **traits: Any
    ) -> Any:
        field = self.make(kind, "cardlab-field", description=label, **traits)
        self.observe(field, on_change)
        return field

    def observe(self, field: Widget, on_change: Callable[[], object]) -> None:
        field.observe(lambda _change: self._is_filling or self._guard(on_change), "value")

    @contextmanager
    def filling(self) -> Iterator[None]:
        """Set the values of fields, without their taking it for a person's change."""
        before, self._is_filling = self._is_filling, True
        try:
            yield
        finally:
            self._is_filling = before

    def offer(self, field: Any, options: Sequence[tuple[str, object]], value: object) -> None:
        """Fill a drop-down. Options that stay the same are not sent, which would close it."""
        with self.filling(), field.hold_sync():
            if field.options != tuple(options):
                field.options = tuple(options)
            field.value = value

    def discard(self, widget: Widget) -> None:
        self._widgets.remove(widget)
        widget.close()

    def close(self) -> None:
        while self._widgets:
            self._widgets.pop().close()


def classes_of(part: controls.Part) -> tuple[str, ...]:
    classes = [f"cardlab-{style}" for style in part.styles]
    if isinstance(part, controls.Button) and part.is_main:
        classes.append("cardlab-main")
    if isinstance(part, controls.Button) and part.is_confirmation:
        classes.append(CONFIRMATION)
    return tuple(classes)


def set_classes(widget: Widget, *classes: str | Literal[False]) -> None:
    """Set all the classes in one message, or in none if nothing changes."""
    widget._dom_classes = tuple(filter(None, classes))
