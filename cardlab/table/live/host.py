"""The host of a game in which each person has a screen of their own."""

import logging
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from cardlab import bots
from cardlab.game import IllegalMove, Match, Move, Rules, State, View
from cardlab.game.thinking import Thinking, finished
from cardlab.language import N_
from cardlab.table.controller import last_trick_in
from cardlab.table.rounds.host import Host
from cardlab.table.rounds.seats import Seats
from cardlab.table.scheduler import Scheduler

_log = logging.getLogger("cardlab")
_BOTS_PAUSE, _AFTER_A_TRICK = 0.8, 1.8  # seconds, so that people can follow each move
_POLL = 0.05
_STAND_IN = "club"


def _bots_move(level: str, seed: int, view: View) -> Thinking[Move]:
    return bots.named(level, seed).think(view)


class LiveHost(Host):
    """Bots think in the background, and seats that the engine lets choose at once do so.

    Such choices are kept back until all are made, so no state shows who has chosen what.
    """

    def __init__(self, match: Match, seats: Seats, scheduler: Scheduler) -> None:
        self.stand_ins: set[int] = set()  # people's seats that a bot plays for now
        self.is_paused = False
        self._thoughts: dict[int, Future[Move]] = {}
        super().__init__(match, seats, match.seed, scheduler)

    @property
    def match(self) -> Match:
        """The match as it stood at the deal."""
        assert self.deal.match
        return self.deal.match

    @property
    def due(self) -> list[int]:
        """The seats that the table is waiting for, to move or to ask for the next round."""
        if self.state.is_over:
            return [seat for seat in self.seats.people if seat not in self.ready | self.stand_ins]
        return [seat for seat in self.state.choosing_seats() if seat not in self.chosen]

    def may_move(self, seat: int) -> bool:
        """Tell whether the person in this seat may make a move now."""
        return not (self.state.is_over or self._bot_in(seat)) and seat in self.due

    def position_of(self, seat: int) -> State:
        """Return a state in which a seat that is due can try its moves.

        The seats before it choose in secret, so any moves will do for them.
        """
        state = self.state
        while state.turn != seat:
            state = state.play(next(iter(state.legal_moves())))
        return state

    def play(self, seat: int, move: Move | str) -> None:
        if not self.may_move(seat):
            raise IllegalMove("turn", N_("It is not your turn."))
        self.choose(seat, move)

    def choose(self, seat: int, move: Move | str) -> None:
        """Take the move of a seat that is due, whoever made it. Raises `IllegalMove`."""
        tried = self.position_of(seat).play(move)
        assert tried.move
        self.chosen[seat] = tried.move
        if not self.due:
            for each in self.state.choosing_seats():
                self.state = self.state.play(self.chosen.pop(each))
            self._thoughts = {}
        self._go_on()

    def go_on_from(self, state: State) -> None:
        self.state, self._thoughts = state, {}
        self._go_on()

    def ask_for_next_round(self, seats: Iterable[int]) -> None:
        """Deal once every person has asked, so that nobody is hurried from the score sheet."""
        self.ready |= {*seats}
        self._go_on()

    def new_match(self, rules: Rules, seats: Seats) -> Match:
        """Tables that had the same deals go on having them."""
        return Match(rules.game, len(seats.levels), seed=(self.match.seed or 0) + 1, rules=rules)

    def reseat(self, seats: Seats) -> None:
        """Change the names, or who is a person. The cards stay where they are."""
        for seat in {*seats.people} - {*self.seats.people}:
            self.chosen.pop(seat, None)  # a bot's choice is not theirs
        self.deal = replace(self.deal, opponents=replace(self.deal.opponents, seats=seats))
        self.stand_ins &= {*seats.people}
        self._go_on()

    def let_a_bot_play(self, seat: int, is_wanted: bool) -> None:
        if is_wanted:
            self.stand_ins.add(seat)
        else:
            self.stand_ins.discard(seat)
            self.chosen.pop(seat, None)
        self._go_on()

    def pause(self, is_paused: bool) -> None:
        self.is_paused = is_paused
        self._go_on()

    def _lay_out(self, game: Match | State, seats: Seats) -> None:
        super()._lay_out(game, seats)
        self.chosen: dict[int, Move] = {}
        self.ready: set[int] = set()  # the people who have asked for the next round

    def _bot_in(self, seat: int) -> str:
        return _STAND_IN if seat in self.stand_ins else str(self.seats.levels[seat] or "")

    def _go_on(self) -> None:
        self.on_change()
        if self.state.is_over and self.ready and not self.due:
            self.deal_on()
            return
        for follower in self.followers:
            follower.follow_notes()
        for seat in self.due:
            if self._bot_in(seat) and not (self.is_paused or seat in self._thoughts):
                self._start_thinking(seat)

    def _start_thinking(self, seat: int) -> None:
        state = self.position_of(seat)
        seed = (self.match.seed or 0) + len(state.since())
        work = partial(_bots_move, self._bot_in(seat), seed, state.view(seat))
        self._thoughts[seat] = thought = self._scheduler.start(work)
        pause = _AFTER_A_TRICK if last_trick_in(self.state.events) else _BOTS_PAUSE
        self._scheduler.call_later(pause, partial(self._take, seat, thought))

    def _take(self, seat: int, thought: Future[Move]) -> None:
        if self._thoughts.get(seat) is not thought:
            return
        if not thought.done():
            self._scheduler.call_later(_POLL, partial(self._take, seat, thought))
            return
        del self._thoughts[seat]
        if self.is_paused or not self._bot_in(seat) or seat not in self.due:
            return
        if error := thought.exception():  # its process may have been killed; the table goes on
            _log.error("A bot failed", exc_info=error)
            view = self.position_of(seat).view(seat)
            self.choose(seat, finished(_bots_move("beginner", 0, view)))
        else:
            self.choose(seat, thought.result())
