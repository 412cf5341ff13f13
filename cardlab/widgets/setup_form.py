"""The form that starts a new game: who plays, and by which rules."""

from collections.abc import Callable
from contextlib import suppress

from ipywidgets import Box

from cardlab.game import Rules
from cardlab.language import _
from cardlab.table.screen import Action, Status
from cardlab.widgets.kit import Kit
from cardlab.widgets.panel import Foot
from cardlab.widgets.rules_form import RulesForm
from cardlab.widgets.seats import Seats
from cardlab.widgets.seats_form import SeatsForm


class SetupForm:
    def __init__(
        self,
        kit: Kit,
        rules: Rules,
        seats: Seats,
        learner: str,
        start: Callable[[Rules, Seats], None],
        leave: Callable[[], None],
    ) -> None:
        self._start = start
        self._foot = Foot(
            kit, [Action(_("Deal"), self._deal, True), Action(_("Keep playing"), leave)]
        )
        self._seats = SeatsForm(kit, seats, rules, learner)
        self._rules = RulesForm(kit, rules, self._follow_rules, self._foot.tell)
        parts = self._seats.box, self._rules.box, self._foot.box
        self.box = kit.make(Box, "cardlab-form", children=parts)

    def _follow_rules(self) -> None:
        self._foot.tell(Status())
        # A number may be half typed. What is still wrong is told on dealing or saving.
        with suppress(ValueError):
            self._seats.suit(self._rules.read())

    def _deal(self) -> None:
        try:
            rules, seats = self._rules.read(), self._seats.read()
        except ValueError as error:
            self._foot.tell(Status(str(error), "wrong"))
        else:
            self._start(rules, seats)
