"""The buttons, fields and words of a screen.

An activity builds its screen from `Action` and `Input`, which say what a control does. A display
keeps that to itself, and hands out the plain `Button` and `Field`.
"""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Literal, TypeAlias, TypeVar

from cardlab.table.notes import Line, Note

T = TypeVar("T")
Value: TypeAlias = str | int | bool
Handlers: TypeAlias = dict[str, Callable[[Any], object]]  # by the id of their control
FieldKind: TypeAlias = Literal["text", "lines", "tick", "choice", "list", "slider", "count"]


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    _: KW_ONLY
    is_main: bool = False
    is_confirmation: bool = False  # it must not fall to the rest of a double click, or a held key
    is_disabled: bool = False
    tooltip: str = ""
    styles: tuple[str, ...] = ("button",)


@dataclass(frozen=True)
class Action(Button):
    run: Callable[[], object]


@dataclass(frozen=True)
class Field:
    id: str
    label: str
    kind: FieldKind
    value: Value
    _: KW_ONLY
    options: tuple[tuple[str, str], ...] = ()  # each with its label, and the value that chooses it
    span: tuple[int, int] = (0, 0)  # the least and the most of a slider or a count
    placeholder: str = ""
    waits_for_release: bool = False  # whether a slider keeps quiet while it is dragged
    styles: tuple[str, ...] = ("field",)

    def accepts(self, value: object) -> bool:
        if self.kind in ("choice", "list"):
            return any(value == each for _label, each in self.options)
        if type(value) is int and type(self.value) is int:
            return self.span[0] <= value <= self.span[1]
        return type(value) is type(self.value)


@dataclass(frozen=True)
class Input(Field):
    on_change: Callable[[Any], object]


@dataclass(frozen=True)
class Words:
    id: str
    notes: tuple[Note, ...]
    styles: tuple[str, ...] = ()


@dataclass(frozen=True)
class Group:
    id: str
    parts: tuple["Part", ...]
    styles: tuple[str, ...] = ()


Part: TypeAlias = Button | Field | Words | Group


def group(id: str, *parts: Part | None, styles: Iterable[str] | None = None) -> Group:
    """Group the parts that are there. The group's style is its id, unless others are given."""
    present = tuple(part for part in parts if part)
    return Group(id, present, (id,) if styles is None else tuple(styles))


def heading(id: str, text: str) -> Words:
    return Words(id, (Line(text, "heading"),))


def choice(
    id: str,
    label: str,
    options: Iterable[tuple[str, T]],
    chosen: T,
    on_change: Callable[[T], object],
    *,
    key: Callable[[T], str] = str,
    kind: FieldKind = "choice",
) -> Input:
    """Offer values of any type. On the screen, each is the text that `key` makes of it."""
    listed = [(title, key(value), value) for title, value in options]
    values = {text: value for _title, text, value in listed}
    shown = tuple((title, text) for title, text, _value in listed)
    return Input(id, label, kind, key(chosen), lambda text: on_change(values[text]), options=shown)


def plain_button(button: Button, handlers: Handlers) -> Button:
    """Return a button without what it does, which is put in `handlers`."""
    if not isinstance(button, Action):
        return button
    values = {**vars(button)}
    run = values.pop("run")
    if not button.is_disabled:
        handlers[button.id] = lambda _value: run()
    return Button(**values)


def plain_part(part: Part, handlers: Handlers) -> Part:
    """Return a part without what its controls do, which is put in `handlers`."""
    if isinstance(part, Button):
        return plain_button(part, handlers)
    if isinstance(part, Group):
        return replace(part, parts=tuple(plain_part(each, handlers) for each in part.parts))
    if not isinstance(part, Input):
        return part
    values = {**vars(part)}
    on_change = values.pop("on_change")
    handlers[part.id] = lambda value: part.accepts(value) and on_change(value)
    return Field(**values)
