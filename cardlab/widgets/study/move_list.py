"""The moves of the line on show, a trick to a row. Each is a button."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import Box

from cardlab.course.annotated.commentary import Commentary, shape_of
from cardlab.language import N_, say
from cardlab.records.tree import Moment
from cardlab.widgets.kit import Kit, set_classes

Entry = tuple[str, str, tuple[str, ...]]  # the text, the same in full, and the CSS classes


class MoveList:
    def __init__(self, kit: Kit, on_click: Callable[[int], None]) -> None:
        self._kit, self._on_click = kit, on_click
        self._buttons: list[Any] = []
        self._entries: dict[int, Entry] = {}
        self.box = kit.make(Box, "cardlab-moves")

    def show(
        self,
        line: list[Moment],
        at: int,
        commentary: Commentary,
        hides_rest: bool,
        hides_answers: bool,
    ) -> None:
        """`line` starts with the root, which has no move. Only moves after `at` are hidden."""
        while len(self._buttons) < len(line) - 1:
            self._buttons.append(self._kit.button(partial(self._on_click, len(self._buttons) + 1)))
        is_aside = False
        for count, (moment, button) in enumerate(zip(line[1:], self._buttons, strict=False), 1):
            is_aside |= moment.starts_side
            if count > at and hides_rest:
                text, full, traits = _hidden(moment, count)
            elif count > at and hides_answers and (riddle := commentary.riddle(moment)):
                (text, full), traits = riddle, shape_of(moment)
            else:
                (text, full), traits = commentary.entry(moment), (*commentary.traits(moment),)
            traits += ("move", *["aside"] * is_aside, *["current"] * (count == at))
            if self._entries.get(count) != (text, full, traits):
                self._entries[count] = text, full, traits
                with button.hold_sync():
                    button.description, button.tooltip = text, full
                    set_classes(button, *(f"cardlab-is-{trait}" for trait in traits))
        self.box.children = tuple(self._buttons[: len(line) - 1])
        set_classes(self.box, "cardlab-moves", f"cardlab-columns-{len(line[0].state.hands)}")


def _hidden(moment: Moment, count: int) -> Entry:
    name, shape = say(N_("Move {number}"), number=count), shape_of(moment)
    return name if "worded" in shape else "·", name, ("hidden", *shape)
