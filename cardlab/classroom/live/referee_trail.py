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
    presses: _Presses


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
        route = next((route for each, route in reversed(self._known) if each == case), None)
        if route is None:
            route = self._route._replace(presses=(*self._route.presses, *presses))
            if self._is_empty() or not _fits(route.presses):
                route = _Route(case.rules, ())
        self._known = [*self._known[-MOST_UNDONE:], (case, route)]
        self._route, self._since = route, ()
        self._kept.referee, self._kept.trail = stored_rules(route.rules), [*route.presses]

    def _is_empty(self) -> bool:
        case = self._referee.case
        refereeing = game_of(case.rules).refereeing
        return bool(refereeing and case == refereeing().empty_case(case.rules))


def _fits(presses: _Presses) -> bool:
    return len(json.dumps(presses)) <= LARGEST_TRAIL
