"""The coach in a replay. It speaks for the player to move, if that hand is on show."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from cardlab.cards import Card
from cardlab.game import ONLOOKER, Move, State, View
from cardlab.language import N_, _, say
from cardlab.table.screen import Action, Screen
from cardlab.widgets.coaching.coach import Coach
from cardlab.widgets.coaching.why_not import WhyNot

if TYPE_CHECKING:
    from cardlab.widgets.study.replay import Replay


class Coaching:
    def __init__(self, replay: "Replay") -> None:
        self._replay = replay
        self._coach = Coach(replay.table, partial(replay.tell, None))

    def follow(self) -> None:
        self._coach.forget()

    def marked(self) -> frozenset[Card]:
        return self._coach.marked(self._state)

    def dress(self, screen: Screen, may_tell_next: bool) -> Screen:
        coach, actions = self._coach, screen.actions
        if coach.hint_at(self._state):
            actions = [Action(_("Why not this one?"), partial(self._why_not, None)), *actions]
            for played in self._replay.moment.children[:may_tell_next]:
                why_not = partial(self._why_not, played.state.move)
                actions.insert(1, Action(_("And the game's move?"), why_not))
        screen = replace(
            screen,
            actions=actions,
            tools=[Action(_("Hint"), self._give_hint), coach.tracker_tool(), *screen.tools],
            note=coach.note(self._state) or screen.note,
        )
        return coach.with_tracker(screen, self._view, self._replay.commentary.names)

    @property
    def _state(self) -> State:
        return self._replay.moment.state

    def _view(self) -> View:
        """With all hands on show, the tracker counts for the player to move."""
        viewer, turn = self._replay.viewer, self._state.turn
        return self._state.seen_by(
            next(seat for seat in (viewer, turn, ONLOOKER) if seat is not None)
        )

    def _give_hint(self) -> None:
        state = self._state
        if state.turn is None:
            self._coach.say(state, _("The round is over here. Go back a move or more first."))
            return
        name = self._replay.commentary.names[state.turn]
        if self._replay.viewer not in (None, state.turn):
            text = N_("To move: {name}. That hand is hidden, and a hint would give it away.")
            self._coach.say(state, say(text, name=name))
        else:
            title = _("Hint") if name == _("You") else say(N_("Hint for {name}"), name=name)
            self._coach.ask(state, title)

    def _why_not(self, move: Move | None) -> None:
        replay = self._replay
        WhyNot(self._coach, self._state, replay.commentary.names, replay.step_aside(), move)
