"""Playing on from a moment of a replay."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardlab.game import Move, Names, State
from cardlab.game.partial import Partial
from cardlab.language import N_, _, say
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Note, lines
from cardlab.table.rounds.host import Host
from cardlab.table.rounds.round import RoundController
from cardlab.table.rounds.seats import Seats
from cardlab.table.screen import Screen


class WhatIf(RoundController):
    """The learner plays `player`'s seat against bots, or with None, every seat.

    Moves that are made for every seat are work, so `draft` is told of each. A record's unknown
    cards are dealt at random, and no move that rests on such a card is ever kept.
    """

    def __init__(
        self,
        display: Display,
        start: State,
        names: Names,
        player: int | None,
        shows_all: bool,
        keep: Callable[[list[Move]], None] | None,
        leave: Action,
        draft: Callable[[list[Move]], None] = lambda _moves: None,
    ) -> None:
        self._names, self._player, self._keep, self._leave = names, player, keep, leave
        self._draft, self.shows_all_at_first = draft, shows_all
        self._recorded = start if isinstance(start, Partial) and start.is_partial else None
        if self._recorded:
            start = self._recorded.dealt_at_random(random.Random())
        levels = tuple(None if player in (None, each) else "beginner" for each in range(len(names)))
        host = Host(start, Seats(("",) * len(names), levels), 0, display.scheduler)
        super().__init__(display, host)
        host.restart()
        if player is None:
            host.on_change = lambda: draft(self._moves())

    def names(self) -> Names:
        return self._names

    def prompt(self) -> str:
        if self._recorded:
            return " ".join([self._task(), _("The unknown cards are dealt at random.")])
        return self._task()

    def notes(self) -> list[Note]:
        if not (self._recorded and self._keep):
            return super().notes()
        text = _("Moves can be kept only up to the first one that rests on a card dealt at random.")
        return [*super().notes(), *lines("paragraph", text)]

    def _task(self) -> str:
        if self._player is None:
            return _("Make the moves for everyone, then keep them.")
        if self._names[self._player] == _("You"):
            return _("What if? Play on from here, against bots.")
        text = N_("What if? You take over from {name}, and bots play the rest.")
        return say(text, name=self._names[self._player])

    def actions(self) -> list[Action]:
        if not (self._keep and (moves := self._moves())) or self.now.chooser.chosen:
            return super().actions()
        label = _("Keep these moves") if self._player is None else _("Keep as a side line")
        return [*super().actions(), Action("keep", label, partial(self._keep, moves))]

    def tools(self) -> list[Action]:
        tools = super().tools()
        if self._player is None:
            return [tool for tool in tools if tool.id in ("undo", self._leave.id)]
        return tools

    def way_out(self) -> Action:
        return replace(self._leave, run=self._go_back)

    def screen(self) -> Screen:
        return replace(super().screen(), is_unsaved=self._has_work() or None)

    def _moves(self) -> list[Move]:
        """Return the moves that can be kept."""
        moves = [state.move for state in self.state.since(self.start) if state.move]
        if recorded := self._recorded:
            for count, move in enumerate(moves):
                if not recorded.allows_for_sure(move):
                    return moves[:count]
                recorded = recorded.play(move)
        return moves

    def _has_work(self) -> bool:
        return self._player is None and bool(self._moves())

    def _go_back(self) -> None:
        def drop() -> None:
            self._draft([])
            self._leave.run()

        if self._has_work():
            heading, text = _("These moves are not kept yet"), _("Leaving drops them.")
            self.display.confirm(heading, text, _("Yes, drop them"), drop)
        else:
            self._leave.run()
