"""The form that starts a new game: who plays, and by which rules."""

from collections.abc import Callable
from contextlib import suppress

from ipywidgets import HTML, Box

from cardlab.game import Rules
from cardlab.language import _
from cardlab.widgets.kit import Kit, set_classes
from cardlab.widgets.panel import ButtonRow, text_to_html
from cardlab.widgets.rules_form import RulesForm
from cardlab.widgets.screen import Action, Status
from cardlab.widgets.seats import Seats
from cardlab.widgets.seats_form import SeatsForm


class SetupForm:
    def __init__(
        self,
        kit: Kit,
        rules: Rules,
        seats: Seats,
        start: Callable[[Rules, Seats], None],
        leave: Callable[[], None],
    ) -> None:
        self._start = start
        self._message = kit.make(HTML, "cardlab-message")
        self._seats = SeatsForm(kit, seats, rules)
        self._rules = RulesForm(kit, rules, self._follow_rules, self._tell)
        buttons = ButtonRow(kit, "cardlab-actions")
        buttons.show([Action(_("Deal"), self._deal, True), Action(_("Keep playing"), leave)])
        foot = kit.make(Box, "cardlab-foot", children=[buttons.box, self._message])
        self.box = kit.make(Box, "cardlab-form", children=[self._seats.box, self._rules.box, foot])

    def _follow_rules(self) -> None:
        self._tell(Status())
        # A number may be half typed. What is still wrong is told on dealing or saving.
        with suppress(ValueError):
            self._seats.suit(self._rules.read())

    def _deal(self) -> None:
        try:
            rules, seats = self._rules.read(), self._seats.read()
        except ValueError as error:
            self._tell(Status(str(error), "wrong"))
        else:
            self._start(rules, seats)

    def _tell(self, status: Status) -> None:
        self._message.value = text_to_html(status.text)
        set_classes(self._message, "cardlab-message", f"cardlab-{status.tone}")
