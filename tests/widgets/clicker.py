"""A table's own buttons and words, without a browser."""

import html
import re

from ipywidgets import Button

from cardlab import Card


def descendants(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from descendants(child)


class Clicker:
    def __init__(self, table):
        self.table = table

    def with_class(self, name):
        return [each for each in descendants(self.table) if name in each._dom_classes]

    def text(self, name):
        (widget,) = self.with_class(f"cardlab-{name}")
        return html.unescape(re.sub("<[^>]*>", "", widget.value))

    @property
    def status(self):
        return self.text("status")

    @property
    def actions(self):
        return [button.description for button in self.with_class("cardlab-actions")[0].children]

    @property
    def buttons(self):
        return [each for each in descendants(self.table) if isinstance(each, Button)]

    def click(self, *labels):
        for label in labels:
            (button,) = [each for each in self.buttons if each.description == label]
            button.click()
        return self

    def choose(self, cards):
        """Click each card, or the build that it is in, unless that is chosen already."""
        for text in cards.split():
            name = Card.parse(text).name
            found = [each for each in self.with_class("cardlab-card") if name in each.description]
            if "cardlab-chosen" not in found[0]._dom_classes:
                found[0].click()
        return self
