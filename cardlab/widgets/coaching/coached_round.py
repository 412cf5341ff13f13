"""The table as a round with a coach to ask."""

from functools import partial

from cardlab.cards import Card
from cardlab.coach.hints import Hint
from cardlab.game import ONLOOKER, Move, State
from cardlab.language import _
from cardlab.table.screen import Action, Screen
from cardlab.widgets.coaching.coach import Coach, usual_hint
from cardlab.widgets.coaching.why_not import WhyNot
from cardlab.widgets.round_controller import RoundController
from cardlab.widgets.seats import Seats


class CoachedRound(RoundController):
    _coach: Coach | None = None

    @property
    def coach(self) -> Coach:
        self._coach = self._coach or Coach(self.table, self.refresh, self.advise)
        return self._coach

    def begin(self, start: State, seats: Seats) -> None:
        self._overruled: State | None = None  # where the learner had a hint, and did otherwise
        super().begin(start, seats)

    def advise(self, state: State) -> Hint:
        return usual_hint(state)

    def give_hint(self) -> None:
        self.shows_sheet = False
        self._show_last_trick(False)
        if self.is_due:
            self.coach.ask(self.state, _("Hint"))
        elif self.state.is_over:
            self.coach.say(self.state, _("The round is over, so there is no move to find."))
        else:
            self.coach.say(self.state, _("Ask again when it is your turn and you see your cards."))

    @property
    def is_due(self) -> bool:
        """Whether the person who has the screen is to move."""
        return self.state.turn == self.look.seat and not (self.waiting or self.look.curtain)

    def play(self, move: Move) -> bool:
        given = self.coach.hint_at(self.state)
        self._overruled = self.state if given and given.move != move else None
        return super().play(move)

    def actions(self) -> list[Action]:
        actions = super().actions()
        if self.shows_sheet or self.look.curtain:
            return actions
        if self.is_due and self.coach.hint_at(self.state):
            actions.append(Action(_("Why not this one?"), self._why_not_this))
        last = self._last_turn([self.look.seat])
        is_wanted = self.coach.note(self.state) or (last is self._overruled)
        if last and is_wanted and not self.chooser.chosen:
            move = self.state.since(last)[0].move
            actions.append(Action(_("And my last move?"), partial(self._why_not, last, move)))
        return actions

    def tools(self) -> list[Action]:
        return [Action(_("Hint"), self.give_hint), self.coach.tracker_tool(), *super().tools()]

    def note(self) -> str:
        return self._coachs_note() or super().note()

    def marked(self) -> frozenset[Card]:
        return self.coach.marked(self.state) if self.is_due else frozenset()

    def _coachs_note(self) -> str:
        is_hidden = self.coach.hint_at(self.state) and not self.is_due
        return "" if is_hidden else self.coach.note(self.state)

    def _why_not_this(self) -> None:
        offer = self.chooser.offer()
        is_chosen = self.chooser.chosen and offer.is_complete and len(offer.moves) == 1
        self._why_not(self.state, next(iter(offer.moves.values())) if is_chosen else None)

    def _why_not(self, state: State, move: Move | None) -> None:
        WhyNot(
            self.coach, state, self.look.names, Action(_("Back to the game"), self.refresh), move
        )

    def _screen(self) -> Screen:
        view = partial(self.state.seen_by, ONLOOKER if self.look.curtain else self.look.seat)
        return self.coach.with_tracker(super()._screen(), view, self.look.names)
