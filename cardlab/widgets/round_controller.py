"""The table as one round among people and bots."""

import random
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from cardlab.course import score_sheet
from cardlab.draw.scene import Look
from cardlab.game import ONLOOKER, Names, State, View, first_of
from cardlab.hearts.engine.events import TrickWon
from cardlab.language import N_, _, say
from cardlab.table.controller import Controller
from cardlab.table.screen import Action, Screen, Status, Step
from cardlab.widgets import background
from cardlab.widgets.opponents import BotFailed, Opponents
from cardlab.widgets.questions import differences
from cardlab.widgets.seats import Seats
from cardlab.widgets.table import Table


def longest_wait(players: int) -> float:
    """Seconds of animation after a click. At a large table, each move matters less."""
    return 2.5 if players <= 4 else 1.5


class RoundController(Controller):
    table: Table
    shows_all_at_first = False

    def __init__(
        self, start: State, seats: Seats, seed: int | None, table: Table | None = None
    ) -> None:
        self.rng = random.Random(seed)
        super().__init__(table or Table(), start, Look(seats.names(), 0))
        self.begin(start, seats)

    def begin(self, start: State, seats: Seats) -> None:
        self.start, self.seats = start, seats
        self.look = Look(self.names(), seats.people[0], roles=True)
        self._opponents = Opponents(seats, int(self.rng.random() * 2**32))
        self._thought: Future[State] | None = None  # the move of a bot that takes its time
        self._untold: list[State] = []  # what has happened since the learner last clicked
        self._goes_on = self._is_trick_seen = False
        self._all_shown = self.shows_all_at_first
        self.restart()

    def restart(self) -> None:
        self.go_on_from(self.start)

    def keep(self) -> None:
        """Play has moved on, or back: bring the bookmark up to date."""

    def names(self) -> Names:
        return self.seats.names()

    def prompt(self) -> str:
        return _("Play the round to its end.")

    def view(self, state: State) -> View:
        if self._all_shown:
            return state.view()
        return state.seen_by(ONLOOKER if self.look.curtain else self.look.seat)

    def answered(self, state: State) -> State:
        while self._opponents.answers_at_once(state):
            state = self._opponents.move(state)
        if self.look.curtain or state.turn in set(self.seats.people) - {self.look.seat}:
            self._draw_curtain(state)
        return state

    def advance(self, end: State) -> None:
        self._is_trick_seen = end is self.state
        super().advance(end)
        self.keep()

    def paced(self, steps: list[Step]) -> list[Step]:
        seconds = sum(step.beat.moving + step.beat.resting for step in steps)
        longest = longest_wait(players := len(self.start.hands))
        if self._opponents.take_their_time:  # their moves come one by one
            longest /= players - 1
        if seconds <= longest:
            return steps
        return [replace(step, beat=step.beat.hurried(longest / seconds)) for step in steps]

    def conclude(self) -> None:
        if self._opponents.must_think(self.state):
            self._wait_for_bot()
            return
        if self.state.turn in self.seats.people:
            self.look = replace(self.look, seat=self.state.turn or 0)
        if self.look.curtain:
            self.chooser.guide = _("Everyone else: look away.")
        else:
            super().conclude()

    def actions(self) -> list[Action]:
        if self.shows_sheet:
            return [Action(_("Back to the table"), self._toggle_sheet)]
        if self._opponents.must_think(self.state) and not (self._thought or self.waiting):
            return [Action(_("Let the beginner bot move"), self._stand_in, is_main=True)]
        if self.state.is_over:
            return [Action(_("Score sheet"), self._toggle_sheet, is_main=True)]
        if self.look.curtain and self.state.turn in self.seats.people and not self.waiting:
            name = self.look.names[self.state.turn or 0]
            label = say(N_("I am {name}"), name=name)
            return [Action(label, self._lift_curtain, is_main=True, is_confirmation=True)]
        return []

    def tools(self) -> list[Action]:
        hands = _("Hide the hands") if self._all_shown else _("Show all hands")
        return [Action(_("Undo"), self._undo), self.way_out(), Action(hands, self._ask_hands)]

    def way_out(self) -> Action:
        return Action(_("Start again"), self.restart)

    def note(self) -> str:
        return self.keepers_note() + differences(self.start.rules)

    def keepers_note(self) -> str:
        return ""

    def sheet(self) -> str:
        return self.score_sheet() if self.shows_sheet else ""

    def score_sheet(self) -> str:
        return score_sheet.of_round(self.state, self.look.names)

    def _enter(self, state: State, through: Iterable[State] = ()) -> None:
        self._untold = [*(self._untold if self._goes_on else ()), *through]
        self._thought, self._goes_on = None, False
        super()._enter(state, self._untold)

    def _screen(self) -> Screen:
        screen = super()._screen()
        if self._thought and self.look.trick == "current":
            return replace(screen, then=(self._thought, partial(self._bot_moved, self._thought)))
        return screen

    def _wait_for_bot(self) -> None:
        if first_of(TrickWon, self.state.events) and not self._is_trick_seen:
            self.waiting = self.state
        else:
            self.chooser.guide = self._thinking(self.state)
            self._thought = background.start(partial(self._opponents.move, self.state))

    def _thinking(self, state: State) -> str:
        return say(N_("{name} is thinking…"), name=self.look.names[state.turn or 0])

    def _bot_moved(self, thought: Future[State]) -> None:
        try:
            state = thought.result()
        except BotFailed as failure:
            heading = say(N_("{name} could not move"), name=self.look.names[self.state.turn or 0])
            self._thought, self.status = None, Status(str(failure), "wrong", heading)
            self.chooser.guide = heading
            self.refresh()
        else:
            self._goes_on = True
            self.advance(self.answered(state))

    def _stand_in(self) -> None:
        self.advance(self.answered(self._opponents.move(self.state, "beginner")))

    def go_on_from(self, start: State) -> None:
        self._return_to(start)
        if (state := self.answered(start)) is not start:
            self.advance(state)

    def _return_to(self, state: State) -> None:
        self.shows_sheet = False
        self._draw_curtain(state)
        self.jump(state)

    def _draw_curtain(self, state: State) -> None:
        """Only people who share the screen, and have hands to hide, need one."""
        words = ""
        if len(self.seats.people) > 1 and not self._all_shown and state.turn is not None:
            words = say(N_("Give the screen to {name}"), name=self.look.names[state.turn])
            if self._opponents.must_think(state):
                words = self._thinking(state)
        self.look = replace(self.look, curtain=words)

    def _lift_curtain(self) -> None:
        seat = self.state.turn or 0
        self.look = replace(self.look, seat=seat, curtain="")
        self.jump(self.state, self.state.since(self._last_turn([seat]) or self.start))

    def _last_turn(self, seats: list[int]) -> State | None:
        earlier = [self.start, *self.state.since(self.start)][:-1]
        return next((state for state in reversed(earlier) if state.turn in seats), None)

    def _undo(self) -> None:
        if state := self._last_turn(self.seats.people):
            self._return_to(state)
            self.keep()
        else:
            self.status = Status(_("There is no move of this round to take back."))
            self.refresh()

    def _ask_hands(self) -> None:
        if len(self.seats.people) > 1 and not self._all_shown:
            text = _("That gives away everyone's cards. Do you all agree?")
            self.table.confirm(_("Show all hands?"), text, _("Yes, show them"), self._toggle_hands)
        else:
            self._toggle_hands()

    def _toggle_hands(self) -> None:
        is_shared = len(self.seats.people) > 1
        self._all_shown = not self._all_shown
        self._draw_curtain(self.waiting or self.state)
        if not is_shared:
            self.refresh()
        elif self.waiting:
            self.status = Status()  # it may name cards that are hidden again
            self.refresh()
        else:
            self.jump(self.state)

    def _toggle_sheet(self) -> None:
        self.shows_sheet = not self.shows_sheet
        self.refresh()
