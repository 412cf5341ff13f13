"""A table's own buttons and words, without a browser."""

from ipywidgets import (
    BoundedIntText,
    Box,
    Button,
    Checkbox,
    Dropdown,
    IntSlider,
    Select,
    SelectMultiple,
    Text,
    Textarea,
)

from tests.table.player import Player, plain

TYPED = Text | Textarea | IntSlider | BoundedIntText | Checkbox
FIELDS = TYPED | Dropdown | Select | SelectMultiple
_UNDER_A_FORM = "cardlab-stage", "cardlab-panel"


def descendants(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from descendants(child)


def on_show(widget):
    """What the style sheets leave visible: a form covers its table, and a projector everything."""
    shown, waiting = [], [widget]
    while waiting:
        shown.append(widget := waiting.pop())
        if isinstance(widget, Box):
            parts = {part: {*part._dom_classes} for part in widget.children}
            every = set().union(*parts.values())
            hidden = {"cardlab-away", *(_UNDER_A_FORM if "cardlab-form" in every else ())}
            on_top = {"cardlab-walk"} & every
            waiting += [p for p in reversed(parts) if on_top <= parts[p] and not hidden & parts[p]]
    return shown


def controls_among(widgets):
    """Only those that take input can be disabled."""
    return [each for each in widgets if not getattr(each, "disabled", True)]


class Clicker(Player):
    def __init__(self, table):
        self.table = table
        self.clicks = []  # each button's name, and the status that followed

    def with_class(self, name):
        return [each for each in descendants(self.table) if name in each._dom_classes]

    def html(self, name):
        (widget,) = self.with_class(f"cardlab-{name}")
        return widget.value

    @property
    def display(self):
        return self.with_class("cardlab-table")[0].display

    @property
    def cards(self):
        return self.with_class("cardlab-card")

    @property
    def actions(self):
        return [button.description for button in self.with_class("cardlab-actions")[0].children]

    @property
    def tools(self):
        return [button.description for button in self.with_class("cardlab-tools")[0].children]

    @property
    def moves(self):
        self.unfold("All moves")
        return [button.description for button in self.with_class("cardlab-is-move")]

    @property
    def buttons(self):
        return [each for each in descendants(self.table) if isinstance(each, Button)]

    def click(self, *labels):
        for label in labels:
            if label not in (each.description for each in self.buttons):
                self.unfold("More")
            (button,) = [each for each in self.buttons if each.description == label]
            self._press(button)
        return self

    def _press(self, button):
        name = button.description
        button.click()
        self.clicks += [(name, plain(each.value)) for each in self.with_class("cardlab-status")]

    def click_move(self, number):
        self.unfold("All moves")
        self._press(self.with_class("cardlab-is-move")[number - 1])
        return self

    def field(self, label):
        def found():
            fields = [each for each in descendants(self.table) if isinstance(each, FIELDS)]
            return [each for each in fields if each.description.startswith(label)]

        if not found():
            self.unfold("More")
        return found()[0]

    def answer(self, label, text):
        field = self.field(label)
        if isinstance(field, TYPED):
            field.value = text
        else:
            field.label = next(each for each in field._options_labels if each.startswith(text))
        return self

    def choose_named(self, name):
        found = [each for each in self.cards if name in each.description]
        for button in [each for each in found if "cardlab-chosen" not in each._dom_classes][:1]:
            self._press(button)
