"""Playing on from a moment of a replay."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardlab.game import Move, Names, State
from cardlab.language import N_, _, say
from cardlab.table.screen import Action, Screen
from cardlab.widgets.coaching.coached_round import CoachedRound
from cardlab.widgets.seats import Seats
from cardlab.widgets.table import Table


class WhatIf(CoachedRound):
    """The learner plays `seat` against bots, or with None, every seat.

    Moves that are made for every seat are work, so `draft` is told of each.
    """

    def __init__(
        self,
        table: Table,
        start: State,
        names: Names,
        seat: int | None,
        shows_all: bool,
        keep: Callable[[list[Move]], None] | None,
        leave: Action,
        draft: Callable[[list[Move]], None] = lambda _moves: None,
    ) -> None:
        self._draft = draft
        self._names, self._seat, self._keep, self._leave = names, seat, keep, leave
        self.shows_all_at_first = shows_all
        levels = tuple(None if seat in (None, each) else "beginner" for each in range(len(names)))
        super().__init__(start, Seats(("",) * len(names), levels), 0, table)

    def keep(self) -> None:
        if self._seat is None:
            self._draft(self._moves())

    def names(self) -> Names:
        return self._names

    def prompt(self) -> str:
        if self._seat is None:
            return _("Make the moves for everyone, then keep them.")
        text = N_("What if? You take over from {name}, and bots play the rest.")
        if self._names[self._seat] == _("You"):
            text = N_("What if? Play on from here, against bots.")
        return say(text, name=self._names[self._seat])

    def actions(self) -> list[Action]:
        if not (self._keep and (moves := self._moves())) or self.chooser.chosen:
            return super().actions()
        label = _("Keep these moves") if self._seat is None else _("Keep as a side line")
        return [*super().actions(), Action(label, partial(self._keep, moves))]

    def tools(self) -> list[Action]:
        *_coachs, undo, leave, _hands = tools = super().tools()
        return [undo, leave] if self._seat is None else tools

    def way_out(self) -> Action:
        return Action(self._leave.label, self._go_back)

    def _moves(self) -> list[Move]:
        return [state.move for state in self.state.since(self.start) if state.move]

    def _has_work(self) -> bool:
        return self._seat is None and bool(self._moves())

    def _go_back(self) -> None:
        def drop() -> None:
            self._draft([])
            self._leave.run()

        if self._has_work():
            heading, text = _("These moves are not kept yet"), _("Leaving drops them.")
            self.table.confirm(heading, text, _("Yes, drop them"), drop)
        else:
            self._leave.run()

    def _screen(self) -> Screen:
        return replace(super()._screen(), is_unsaved=self._has_work() or None)
