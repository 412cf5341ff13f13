"""The buttons, fields, words and groups of a screen, as widgets."""

from collections.abc import Callable, Iterable
from typing import Any

import ipywidgets
from ipywidgets import Widget

from cardlab.pages.screens import coloured, html_of
from cardlab.table.controls import Button, Field, FieldKind, Group, Part, Value, Words
from cardlab.widgets.maker import WidgetMaker, classes_of

_FIELDS: dict[FieldKind, tuple[type[Widget], dict[str, object]]] = {
    "text": (ipywidgets.Text, {}),
    "lines": (ipywidgets.Textarea, {}),
    "tick": (ipywidgets.Checkbox, {"indent": False}),
    "choice": (ipywidgets.Dropdown, {}),
    "list": (ipywidgets.Select, {}),
    "slider": (ipywidgets.IntSlider, {"readout": False}),
    "count": (ipywidgets.BoundedIntText, {}),
}


class PartWidgets:
    """A part keeps its widget from screen to screen, by its id, so that the focus stays put."""

    def __init__(self, maker: WidgetMaker, press: Callable[[str, Value | None], object]) -> None:
        self._maker, self._press = maker, press
        self._known: dict[tuple[str, object], tuple[Part, Any]] = {}

    def widgets_for(self, *parts: Part | None) -> tuple[Widget, ...]:
        return tuple(self._widget_for(part) for part in parts if part)

    def close(self) -> None:
        self._known.clear()
        self._maker.close()

    def _widget_for(self, part: Part) -> Widget:
        key = part.id, part.kind if isinstance(part, Field) else type(part)
        before, widget = self._known.get(key, (None, None))
        if widget is None:
            widget = self._make(part)
        # A field may hold a value that was refused, and a group may hold such a field.
        elif part != before or isinstance(part, Field | Group):
            with self._maker.filling(), widget.hold_sync():
                for name, value in self._traits(part).items():
                    if getattr(widget, name) != value:  # new options would close an open list
                        setattr(widget, name, value)
        self._known[key] = part, widget
        return widget

    def _make(self, part: Part) -> Widget:
        maker, traits = self._maker, self._traits(part)
        classes: Iterable[str] = traits.pop("_dom_classes")
        if isinstance(part, Button):
            return maker.button(lambda: self._press(part.id, None), *classes, **traits)
        if not isinstance(part, Field):
            kind = ipywidgets.Box if isinstance(part, Group) else ipywidgets.HTML
            return maker.make(kind, *classes, **traits)
        kind, fixed = _FIELDS[part.kind]
        field = maker.make(kind, *classes, **fixed, **traits)
        maker.observe(field, lambda: self._press(part.id, field.value))
        return field

    def _traits(self, part: Part) -> dict[str, Any]:
        traits: dict[str, Any] = {"_dom_classes": classes_of(part)}
        match part:
            case Group():
                return traits | {"children": self.widgets_for(*part.parts)}
            case Words():
                return traits | {"value": coloured(html_of(part.notes))}
            case Button():
                tooltip = part.tooltip or None
                traits |= {"description": part.label, "tooltip": tooltip}
                return traits | {"disabled": part.is_disabled}
            case Field(kind="choice" | "list"):
                traits["options"] = part.options
            case Field(kind="slider" | "count", span=(least, most)):
                traits |= {"max": most, "min": least}
                traits["continuous_update"] = not part.waits_for_release
            case Field(kind="text" | "lines"):
                traits["placeholder"] = part.placeholder or "\N{ZERO WIDTH SPACE}"
        return traits | {"description": part.label, "value": part.value}
