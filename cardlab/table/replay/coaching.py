"""The coach in a replay. It speaks for the player to move, if that hand is on show."""

from dataclasses import replace
from functools import partial

from cardlab.game import ONLOOKER, Move, State, View
from cardlab.language import N_, _, say
from cardlab.table.coaching.coach import Coach
from cardlab.table.coaching.why_not import WhyNot
from cardlab.table.controls import Action
from cardlab.table.replay.replaying import Replaying
from cardlab.table.screen import Screen


class ReplayCoach(Coach):
    def __init__(self, replay: Replaying) -> None:
        super().__init__(replay.display, partial(replay.tell, None))
        self._replay = replay

    def dress(self, screen: Screen, may_tell_next: bool, has_tools: bool) -> Screen:
        questions, children = [], self._replay.moment.children
        if self.hint_at(self._state):
            questions.append(
                Action("why-not", _("Why not this one?"), partial(self._why_not, None))
            )
            if may_tell_next and children:
                why_not = partial(self._why_not, children[0].state.move)
                questions.append(Action("why-not-played", _("And the game's move?"), why_not))
        tools = self.tools(self._state, self._give_hint)
        if not has_tools:  # the way to put the tracker away is never folded
            tools = [self.tracker_tool()] if self._is_tracking else []
        screen = replace(
            screen,
            actions=[*questions, *screen.actions],
            tools=[*screen.tools, *tools],
            notes=self.notes(self._state) or screen.notes,
        )
        return self.with_tracker(screen, self._view, self._replay.commentary.names)

    @property
    def _state(self) -> State:
        return self._replay.moment.state

    def _view(self) -> View:
        """With all hands on show, the tracker counts for the player to move."""
        viewer, turn = self._replay.viewer, self._state.turn
        turn = turn if self._state.is_turn_known else None
        return self._state.seen_by(
            next(seat for seat in (viewer, turn, ONLOOKER) if seat is not None)
        )

    def _give_hint(self) -> None:
        state = self._state
        if state.turn is None:
            self.say(state, _("The round is over here. Go back a move or more first."))
            return
        name = self._replay.commentary.names[state.turn]
        if state.is_turn_known and self._replay.viewer not in (None, state.turn):
            text = N_("To move: {name}. That hand is hidden, and a hint would give it away.")
            self.say(state, say(text, name=name))
        else:
            title = _("Hint") if name == _("You") else say(N_("Hint for {name}"), name=name)
            self.ask(state, title)

    def _why_not(self, move: Move | None) -> None:
        replay = self._replay
        WhyNot(self, self._state, replay.commentary.names, replay.step_aside(), move)
