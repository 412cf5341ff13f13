"""The referee's own screen: a pad of 52 cards, the cards tapped so far, and the verdict."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardlab.cards import Card
from cardlab.game import GAMES, Rules, game_of
from cardlab.language import _
from cardlab.table.activity import Activity
from cardlab.table.controls import Action, Group, group
from cardlab.table.display import Display
from cardlab.table.notes import Status
from cardlab.table.real.referee import parts
from cardlab.table.real.referee.protocol import AnyCase
from cardlab.table.real.referee.record_page import RecordPage
from cardlab.table.real.referee.rules_list import RulesList, short_title
from cardlab.table.screen import Screen

MOST_UNDONE = 500  # taps, which is more than a whole round takes


class _Moment(NamedTuple):
    case: AnyCase
    saved_as: str = ""  # the name of its house rules


class Referee(Activity):
    def __init__(self, display: Display, rules: Rules, leave: Action | None) -> None:
        self.display, self._given, self._leave = display, rules, leave
        self._now = _start(rules)
        self._past: deque[_Moment] = deque(maxlen=MOST_UNDONE)
        self._set_aside: dict[str, _Moment] = {}  # where each other game was left
        self._saved: AnyCase | None = None

    @property
    def case(self) -> AnyCase:
        return self._now.case

    def screen(self, notice: Status | None = None) -> Screen:
        case, hearing, go = self.case, self.case.hearing(), self._go
        options = [parts.button(each, go, "button") for each in hearing.options]
        # The pad comes first, so that nothing that grows can move it from under a finger.
        entry = group("entry", self._games(), parts.pad(case, self._tap), self._tools())
        ruling = group(
            "ruling",
            *(parts.row(number, each, go) for number, each in enumerate(hearing.rows)),
            parts.verdict(notice or hearing.verdict),
            parts.asking(case, hearing.fork, go, hearing.likely) if hearing.fork else None,
            group("options", *options) if options else None,
            parts.facts(case, go, _("Take this answer back")),
        )
        is_unsaved = case.length > 1 and case != self._saved
        return parts.page("referee-pad", entry, ruling, is_unsaved=is_unsaved)

    def checkpoint(self) -> Callable[[], None]:
        now, past = self._now, self._past.copy()

        def restore() -> None:
            self._now, self._past = now, past.copy()

        return restore

    def _games(self) -> Group:
        games = (
            Action(
                f"game {name}",
                game.title,
                partial(self._turn_to, name),
                styles=("button", "is-on") if name == self.case.rules.game else ("button",),
            )
            for name, game in GAMES.items()
            if game.refereeing
        )
        title = f"{self._now.saved_as or short_title(self.case.rules)} ▾"
        styles = "button", "rules-title"
        rules = Action("choose-rules", title, self._list_rules, tooltip=_("Rules"), styles=styles)
        return group("games", *games, rules, self._leave)

    def _tools(self) -> Group:
        case = self.case
        undo = Action("undo", _("Undo"), self._undo, is_disabled=not self._past)
        clear = partial(self._go, case.cleared(case.rules))
        return group(
            "pad-tools",
            replace(undo, styles=("button", "step")),  # a step may be repeated quickly
            Action("clear", _("Clear the cards"), clear, is_disabled=not case.seen),
            Action("record", _("As a record…"), self._record, is_disabled=not case.length),
        )

    def _show(self) -> None:
        self.display.show(self)

    def _go(self, case: AnyCase) -> None:
        self._move_to(self._now._replace(case=case))

    def _move_to(self, moment: _Moment, notice: Status | None = None) -> None:
        if moment != self._now:
            self._past.append(self._now)
            self._now = moment
        self.display.show(self, self.screen(notice))

    def _tap(self, card: Card) -> None:
        try:
            case = self.case.tapped(card)
        except ValueError as error:
            self.display.show(self, self.screen(Status(str(error), "wrong")))
        else:
            self._go(case)

    def _undo(self) -> None:
        self._set_aside[self.case.rules.game] = self._now
        self._now = self._past.pop()
        self._show()

    def _turn_to(self, game: str) -> None:
        self._set_aside[self.case.rules.game] = self._now
        self._move_to(self._set_aside.get(game) or _start(GAMES[game].Rules()))

    def _list_rules(self) -> None:
        def choose(rules: Rules, saved_as: str) -> None:
            case, notice = self.case.under(rules), None
            if self.case.seen and not case.seen:
                text = _("They do not fit these rules. Undo brings them back, with the old rules.")
                notice = Status(text, "shown", _("The cards were cleared"))
            self._move_to(_Moment(case, saved_as), notice)

        back = Action("back", _("Back"), self._show)
        self.display.show(RulesList(self.case.rules, self._given, choose, back))

    def _record(self) -> None:
        def come_back(case: AnyCase, is_saved: bool) -> None:
            self._saved = case if is_saved else self._saved
            self._go(case)

        self.display.show(RecordPage(self.display, self.case, come_back))


def _start(rules: Rules) -> _Moment:
    if not (refereeing := game_of(rules).refereeing):
        raise ValueError(f"There is no referee for {rules.title}.")
    return _Moment(refereeing().empty_case(rules))


def open_referee(
    display: Display, rules: Rules | None = None, leave: Action | None = None
) -> Referee:
    """Show the referee, beginning with `rules`. `leave` is offered as the way out."""
    rules = rules or next(game.Rules() for game in GAMES.values() if game.refereeing)
    referee = Referee(display, rules, leave)
    display.show(referee)
    return referee
