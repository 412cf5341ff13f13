"""The coach in a game. It speaks for the person who has the screen."""

from functools import partial

from cardlab.game import Move, Names, State
from cardlab.language import _
from cardlab.table.coaching.coach import Coach
from cardlab.table.coaching.why_not import WhyNot
from cardlab.table.controller import Situation
from cardlab.table.controls import Action
from cardlab.table.notes import Note


class GameCoach(Coach):
    """`is_due` says whether that person is to move, and sees their cards."""

    _overruled: State | None = None  # where the learner had a hint, and did otherwise

    def give_hint(self, state: State, is_due: bool) -> None:
        if is_due:
            self.ask(state, _("Hint"))
        elif state.is_over:
            self.say(state, _("The round is over, so there is no move to find."))
        else:
            self.say(state, _("Ask again when it is your turn and you see your cards."))

    def note_move(self, state: State, move: Move) -> None:
        given = self.hint_at(state)
        self._overruled = state if given and given.move != move else None

    def notes_in_game(self, state: State, is_due: bool) -> list[Note]:
        return [] if self.hint_at(state) and not is_due else self.notes(state)

    def actions(self, now: Situation, last_turn: State | None, is_due: bool) -> list[Action]:
        actions = []
        if is_due and self.hint_at(now.state):
            actions.append(Action("why-not", _("Why not this one?"), partial(self._why_not, now)))
        is_wanted = self.notes(now.state) or last_turn is self._overruled
        if last_turn and is_wanted and not now.chooser.chosen:
            move = now.state.since(last_turn)[0].move
            compare = partial(self._compare, last_turn, now.look.names, move)
            actions.append(Action("why-not-last", _("And my last move?"), compare))
        return actions

    def _why_not(self, now: Situation) -> None:
        offer = now.chooser.offer()
        is_chosen = now.chooser.chosen and offer.is_complete and len(offer.moves) == 1
        move = next(iter(offer.moves.values())) if is_chosen else None
        self._compare(now.state, now.look.names, move)

    def _compare(self, state: State, names: Names, move: Move | None) -> None:
        WhyNot(self, state, names, Action("leave", _("Back to the game"), self.refresh), move)
