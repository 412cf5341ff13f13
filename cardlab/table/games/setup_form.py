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
        self._is_folded = True
        self._seats = SeatsForm(seats, rules, learner)
        self._rules = RulesForm(rules, self._follow_rules, self._tell)

    def parts(self) -> Group:
        deal = Action("deal", _("Deal"), self._deal, is_main=True)
        label = _("More options") if self._is_folded else _("Fewer options")
        fold = Action("fold", label, self._toggle_fold)
        end = foot(self._status, deal, fold, Action("keep-playing", _("Keep playing"), self._leave))
        seats, rules = self._seats.parts(self._is_folded), self._rules.parts(self._is_folded)
        length = self._rules.length() if self._is_folded else None
        styles = ["form", "short-form"] if self._is_folded else None
        return group("form", seats, rules, length, end, styles=styles)

    def _toggle_fold(self) -> None:
        self._is_folded = not self._is_folded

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
            self._is_folded = False  # the answer at fault is among the folded ones
        else:
            self._start(rules, seats)
