"""The words and buttons beside the felt."""

import re
from functools import partial
from html import escape
from typing import Any

from ipywidgets import HTML, Box, Widget

from cardlab.table.screen import Action, Screen, Status
from cardlab.widgets.kit import CONFIRMATION, Kit, set_classes

_Place = tuple[int, bool]  # in a row, and whether it is that of a confirmation
_COLOURS = {"♣": "cardlab-clubs", "♦": "cardlab-red cardlab-diamonds", "♥": "cardlab-red"}


def text_to_html(text: str) -> str:
    return coloured(escape(text))


def coloured(html: str) -> str:
    """Cards in their suit's colour, and every suit a little larger."""
    html = re.sub("(?:10|[2-9JQKA])?([♣♦♥])", _in_colour, html)
    return re.sub("[♣♦♥♠]", r'<span class="cardlab-suit">\g<0></span>', html)


def _in_colour(card: re.Match[str]) -> str:
    return f'<span class="{_COLOURS[card[1]]}">{card[0]}</span>'


class ButtonRow:
    """Buttons are kept and renamed, so that the focus stays where it was.

    A confirmation has a button of its own, which no click meant for another can reach.
    """

    def __init__(self, kit: Kit, css_class: str) -> None:
        self._kit = kit
        self._buttons: dict[_Place, Any] = {}
        self._actions: dict[_Place, Action] = {}
        self.box = kit.make(Box, css_class)

    def show(self, actions: list[Action]) -> None:
        self._actions = {(at, each.is_confirmation): each for at, each in enumerate(actions)}
        for place, action in self._actions.items():
            if place not in self._buttons:
                self._buttons[place] = self._kit.labelled(action.label, partial(self._run, place))
            with (button := self._buttons[place]).hold_sync():
                button.description = action.label
                is_main, is_confirmation = action.is_main, action.is_confirmation
                looks = is_main and "cardlab-main", is_confirmation and CONFIRMATION
                set_classes(button, "cardlab-button", *looks)
        self.box.children = tuple(self._buttons[place] for place in self._actions)

    def _run(self, place: _Place) -> None:
        if place in self._actions:  # a click may arrive after its button has gone
            self._actions[place].run()


class Foot:
    """The buttons at the end of a form, and its word on what is wrong."""

    def __init__(self, kit: Kit, actions: list[Action]) -> None:
        buttons = ButtonRow(kit, "cardlab-actions")
        buttons.show(actions)
        self._message = kit.make(HTML, "cardlab-message")
        self.box = kit.make(Box, "cardlab-foot", children=[buttons.box, self._message])

    def tell(self, status: Status) -> None:
        self._message.value = text_to_html(status.text)
        set_classes(self._message, "cardlab-message", f"cardlab-{status.tone}")


class Panel:
    def __init__(self, kit: Kit, corner: Widget) -> None:
        self._corner = corner
        self._prompt = kit.make(HTML, "cardlab-prompt")
        self._status = kit.make(HTML, "cardlab-status")
        self._note = kit.make(HTML, "cardlab-note")
        self._actions = ButtonRow(kit, "cardlab-actions")
        self._tools = ButtonRow(kit, "cardlab-tools")
        self.box = kit.make(Box, "cardlab-panel")

    def show(self, screen: Screen) -> None:
        self._prompt.value = text_to_html(screen.prompt)
        self.tell(screen.status)
        self._note.value = coloured(screen.note)
        self._actions.show(screen.actions)
        self._tools.show(screen.tools)
        aside = [screen.aside] if screen.aside else []
        words = self._prompt, self._status, self._actions.box
        self.box.children = (*words, *aside, self._note, self._tools.box, self._corner)

    def show_waiting(self) -> None:
        self._actions.show([])

    def tell(self, status: Status) -> None:
        parts = ("strong", status.heading), ("p", status.text), ("small", status.details)
        with self._status.hold_sync():
            html = (f"<{tag}>{text_to_html(text)}</{tag}>" for tag, text in parts if text)
            self._status.value = " ".join(html)
            set_classes(self._status, "cardlab-status", f"cardlab-{status.tone}")
