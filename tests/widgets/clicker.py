"""A table's own buttons and words, without a browser."""

import html
import re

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

from cardlab import Card, bots
from cardlab.cards import cards_named_in
from cardlab.language import _, speaking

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
            hidden = {"cardlab-away", *_UNDER_A_FORM * ("cardlab-form" in every)}
            on_top = {"cardlab-walk"} & every
            waiting += [p for p in reversed(parts) if on_top <= parts[p] and not hidden & parts[p]]
    return shown


def controls_among(widgets):
    """Only those that take input can be disabled."""
    return [each for each in widgets if not getattr(each, "disabled", True)]


def plain(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


def cards_in(move):
    return " ".join(card.label for card in cards_named_in(str(move)))


class Clicker:
    def __init__(self, table):
        self.table = table
        self.clicks = []  # each button's name, and the status that followed

    def with_class(self, name):
        return [each for each in descendants(self.table) if name in each._dom_classes]

    def text(self, name):
        (widget,) = self.with_class(f"cardlab-{name}")
        return plain(widget.value)

    @property
    def status(self):
        return self.text("status")

    @property
    def actions(self):
        return [button.description for button in self.with_class("cardlab-actions")[0].children]

    @property
    def tools(self):
        return [button.description for button in self.with_class("cardlab-tools")[0].children]

    @property
    def moves(self):
        return [button.description for button in self.with_class("cardlab-is-move")]

    @property
    def buttons(self):
        return [each for each in descendants(self.table) if isinstance(each, Button)]

    def click(self, *labels):
        for label in labels:
            (button,) = [each for each in self.buttons if each.description == label]
            self._press(button)
        return self

    def _press(self, button):
        name = button.description
        button.click()
        self.clicks += [(name, plain(each.value)) for each in self.with_class("cardlab-status")]

    def click_move(self, number):
        self._press(self.with_class("cardlab-is-move")[number - 1])
        return self

    def field(self, label):
        fields = [each for each in descendants(self.table) if isinstance(each, FIELDS)]
        return next(each for each in fields if each.description.startswith(label))

    def answer(self, label, text):
        field = self.field(label)
        if isinstance(field, TYPED):
            field.value = text
        else:
            field.label = next(each for each in field._options_labels if each.startswith(text))
        return self

    @property
    def sheet(self):
        """The score sheet's rows, by their first cell."""
        rows = re.findall("<tr>(.*?)</tr>", self.with_class("cardlab-sheet")[0].value)
        cells = [[plain(cell) for cell in re.split("</t[hd]>", row)[:-1]] for row in rows]
        return {first: rest for first, *rest in cells}

    @property
    def state(self):
        return self.with_class("cardlab-table")[0].display.activity.state

    def play_a_turn(self):
        """Click what the beginner bot would play, or else the button that goes on."""
        if not self.with_class("cardlab-card") or _("Next trick") in self.actions:
            return self.click(self.actions[0])
        state = self.state
        move = bots.named("beginner", 0).choose(state.view(state.turn))
        return self.make(str(move))

    def go_on(self):
        while _("Next trick") in self.actions:
            self.click(_("Next trick"))
        return self

    def solve(self, exercise):
        if exercise.kind == "pick":
            return self.choose(" ".join(exercise.solution)).click(_("Check")).go_on()
        if exercise.kind != "play":
            return self.click(exercise.label(exercise.solution)).go_on()
        for move in exercise.solution:
            self.make(move).go_on()
        return self

    def make(self, move):
        state = self.state
        self.choose(cards_in(move))
        if self.state is not state:
            return self
        if "builds" not in move:
            return self.click(self.actions[move == "moon others"])
        build = state.play(move).events[0].build
        if _("Build…") in self.actions:
            return self.click(_("Build…"), str(build.value))
        return self.click(_("Build {build}").format(build=build.label))

    def play_the_round(self):
        while "Score sheet" not in self.actions:
            self.play_a_turn()
        return self.click("Score sheet")

    def choose(self, cards, language=None):
        """Click each card, or the build that it is in, unless that is chosen already."""
        for text in cards.split():
            with speaking(language):
                name = Card.parse(text).name
            found = [each for each in self.with_class("cardlab-card") if name in each.description]
            for button in [each for each in found if "cardlab-chosen" not in each._dom_classes][:1]:
                self._press(button)
        return self
