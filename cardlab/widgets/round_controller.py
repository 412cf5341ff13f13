"""The table as one round among people and bots."""

import random
from dataclasses import replace

from cardlab import bots
from cardlab.course import score_sheet
from cardlab.course.controllers.controller import Controller
from cardlab.course.controllers.screen import Action, Status, Step
from cardlab.draw.scene import Look
from cardlab.game import ONLOOKER, Names, State, View
from cardlab.language import N_, _, say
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
        super().__init__(table or Table(), start, Look(seats.names, 0))
        self.begin(start, seats)

    def begin(self, start: State, seats: Seats) -> None:
        self.start, self.seats = start, seats
        self.look = Look(self.names(), seats.people[0], roles=True)
        self._bot_seed = int(self.rng.random() * 2**32)
        self._all_shown = self.shows_all_at_first
        self._warning: Status | None = None
        self.restart()

    def restart(self) -> None:
        self._return_to(self.start)
        if (state := self.answered(self.start)) is not self.start:
            self.advance(state)

    def names(self) -> Names:
        return self.seats.names

    def prompt(self) -> str:
        return _("Play the round to its end.")

    def view(self, state: State) -> View:
        if self._all_shown:
            return state.view()
        return state._view(ONLOOKER if self.look.curtain else self.look.seat)

    def answered(self, state: State) -> State:
        while state.turn is not None and (level := self.seats.levels[state.turn]):
            # Seeded by the moment, so that a move taken back and made again gets the same reply.
            bot = bots.named(level, self._bot_seed + len(state.since()))
            state = state.play(bot.choose(state.view(state.turn)))
        if state.turn not in (None, self.look.seat) or self.look.curtain:
            self._draw_curtain(state)
        return state

    def paced(self, steps: list[Step]) -> list[Step]:
        seconds = sum(step.beat.moving + step.beat.resting for step in steps)
        if seconds <= (longest := longest_wait(len(self.start.hands))):
            return steps
        return [replace(step, beat=step.beat.hurried(longest / seconds)) for step in steps]

    def conclude(self) -> None:
        if self.state.turn in self.seats.people:
            self.look = replace(self.look, seat=self.state.turn or 0)
        if self.look.curtain:
            self.chooser.guide = _("Everyone else: look away.")
        else:
            super().conclude()

    def actions(self) -> list[Action]:
        if self.shows_sheet:
            return [Action(_("Back to the table"), self._toggle_sheet)]
        if self.state.is_over:
            return [Action(_("Score sheet"), self._toggle_sheet, is_main=True)]
        if self.look.curtain and self.state.turn in self.seats.people and not self.waiting:
            name = self.look.names[self.state.turn or 0]
            return [Action(say(N_("I am {name}"), name=name), self._lift_curtain, is_main=True)]
        return []

    def tools(self) -> list[Action]:
        hands = _("Hide the hands") if self._all_shown else _("Show all hands")
        return [Action(_("Undo"), self._undo), self.way_out(), Action(hands, self._toggle_hands)]

    def way_out(self) -> Action:
        return Action(_("Start again"), self.restart)

    def note(self) -> str:
        return differences(self.start.rules)

    def sheet(self) -> str:
        return self.score_sheet() if self.shows_sheet else ""

    def score_sheet(self) -> str:
        return score_sheet.of_round(self.state, self.look.names)

    def _return_to(self, state: State) -> None:
        self.shows_sheet = False
        self._draw_curtain(state)
        self.jump(state)

    def _draw_curtain(self, state: State) -> None:
        """Only people who share the screen, and have hands to hide, need one."""
        words = ""
        if len(self.seats.people) > 1 and not self._all_shown and state.turn is not None:
            words = say(N_("Give the screen to {name}"), name=self.look.names[state.turn])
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
        else:
            self.status = Status(_("There is no move of this round to take back."))
            self.refresh()

    def _toggle_hands(self) -> None:
        is_shared = len(self.seats.people) > 1
        if is_shared and not self._all_shown and self.status is not self._warning:
            text = _("That gives away everyone's cards. If you all agree, click the button again.")
            self.status = self._warning = Status(text, "shown", _("Show all hands?"))
            self.refresh()
            return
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
