"""The form that starts a new game: who plays, and by which rules."""

from collections.abc import Callable
from contextlib import suppress

from cardlab.game import Rules
from cardlab.language import _
from cardlab.table.controls import Action, Group, group
from cardlab.table.forms import foot
from cardlab.table.games.rules_form import RulesForm
from cardlab.table.games.seats_form import SeatsForm
from cardlab.table.notes import Status
from cardlab.table.rounds.seats import Seats


class SetupForm:
    def __init__(
        self,
        rules: Rules,
        seats: Seats,
        learner: str,
        start: Callable[[Rules, Seats], None],
        leave: Callable[[], None],
    ) -> None:
        self._start, self._leave, self._status = start, leave, Status()
        self._seats = SeatsForm(seats, rules, learner)
        self._rules = RulesForm(rules, self._follow_rules, self._tell)

    def parts(self) -> Group:
        deal = Action("deal", _("Deal"), self._deal, is_main=True)
        end = foot(self._status, deal, Action("keep-playing", _("Keep playing"), self._leave))
        return group("form", self._seats.parts(), self._rules.parts(), end)

    def _tell(self, status: Status) -> None:
        self._status = status

    def _follow_rules(self) -> None:
        self._status = Status()
        # A number may be half typed. What is still wrong is told on dealing or saving.
        with suppress(ValueError):
            self._seats.suit(self._rules.read())

    def _deal(self) -> None:
        try:
            rules, seats = self._rules.read(), self._seats.read()
        except ValueError as error:
            self._status = Status(str(error), "wrong")
        else:
            self._start(rules, seats)
