"""Buttons that cannot be undone ask first, in their own place on the page."""

from dataclasses import replace

from cardlab.classroom.live.way import words
from cardlab.language import _
from cardlab.table.controls import Action, Part, group
from cardlab.table.notes import Line


class AskingTwice:
    def __init__(self) -> None:
        self._asking = ""

    def note_press(self, control: str) -> None:
        """Any other press ends the asking."""
        self._asking = control.removeprefix("ask ") if control.startswith("ask ") else ""

    def button(self, action: Action, question: str) -> Part:
        if action.id != self._asking:
            return replace(action, id=f"ask {action.id}", run=lambda: None)
        return group(
            f"asking {action.id}",
            Action(f"cancel {action.id}", _("Cancel"), lambda: None),
            words(f"question {action.id}", Line(question, "bare"), styles=("question",)),
            replace(action, is_confirmation=True, is_main=False),
            styles=["asking", "row"],
        )
