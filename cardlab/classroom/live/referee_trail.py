"""A phone's referee is stored as the presses that lead to its cards, from an empty table."""

import json
from contextlib import suppress
from typing import NamedTuple

from cardlab.classroom.live.kept import KeptVisitor
from cardlab.game import Rules, game_of
from cardlab.table.controls import Value
from cardlab.table.display import Display
from cardlab.table.real.referee.referee import MOST_UNDONE, open_referee
from cardlab.table.rounds.unfinished import read_rules, stored_rules

LARGEST_TRAIL = 10_000  # bytes, which is several times what a whole round takes

_Presses = tuple[tuple[str, Value | None], ...]


class _Route(NamedTuple):
    rules: Rules
    presses: _Presses | None  # none if they are too many, and the table then comes back empty


def kept_rules(kept: KeptVisitor) -> Rules | None:
    with suppress(ValueError):
        return read_rules(kept.referee)
    return None


def begin_afresh(kept: KeptVisitor, rules: Rules) -> None:
    kept.referee, kept.trail = stored_rules(rules), []


class RefereeTrail:
    """Cards that lay there before are reached as they were then, which keeps the trail short."""

    def __init__(self, display: Display, kept: KeptVisitor) -> None:
        self._display, self._kept = display, kept
        self._referee = open_referee(display, kept_rules(kept))
        self._route = _Route(self._referee.case.rules, ())
        self._since: _Presses = ()  # those that have changed no card yet, such as opening a list
        self._known = [(self._referee.case, self._route)]
        for control, value in [*kept.trail]:
            self.press(control, value)

    def press(self, control: str, value: Value | None) -> None:
        before = self._referee.case
        self._display.press(control, value)
        presses, case = (*self._since, (control, value)), self._referee.case
        if case == before:
            self._since = presses if _fits(presses) else ()
            return
        known = (route for each, route in reversed(self._known) if each == case)
        route = next(known, None) or self._route_after(presses)
        self._known = [*self._known[-MOST_UNDONE:], (case, route)]
        self._route, self._since = route, ()
        self._kept.referee, self._kept.trail = stored_rules(route.rules), list(route.presses or ())

    def _route_after(self, presses: _Presses) -> _Route:
        case, (rules, earlier) = self._referee.case, self._route
        refereeing = game_of(case.rules).refereeing
        if refereeing and case == refereeing().empty_case(case.rules):
            return _Route(case.rules, ())
        if earlier is not None and _fits(earlier + presses):
            return _Route(rules, earlier + presses)
        return _Route(case.rules, None)


def _fits(presses: _Presses) -> bool:
    return len(json.dumps(presses)) <= LARGEST_TRAIL
