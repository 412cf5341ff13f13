"""The table as a question to the coach: any move can be chosen, and none is played."""

from dataclasses import replace
from functools import partial

from cardlab.cards import Card
from cardlab.coach.why_not import MoveComparison, compare
from cardlab.draw.scene import Look, Spot
from cardlab.game import IllegalMove, Move, Names, State, View
from cardlab.game.thinking import Thinking
from cardlab.language import _
from cardlab.table.coaching import remarks
from cardlab.table.coaching.coach import Coach
from cardlab.table.controller import Controller, Situation
from cardlab.table.controls import Action
from cardlab.table.notes import Note, Status
from cardlab.table.screen import Screen


class WhyNot(Controller):
    def __init__(
        self, coach: Coach, state: State, names: Names, leave: Action, move: Move | None = None
    ) -> None:
        super().__init__(coach.display, Situation(state, Look(names, state.mover, roles=True)))
        self._coach, self._leave, self._hint = coach, leave, coach.hint_at(state)
        self._answer: MoveComparison | None = None
        self._is_thinking = False
        self.restart()
        if move:
            self.play(move)

    def prompt(self) -> str:
        return _("Why not this one?")

    def view(self, state: State) -> View:
        return state.view(self.look.seat)

    def conclude(self) -> None:
        super().conclude()
        self.now.chooser.guide = _("Choose the move that you have in mind.")
        self.now.status = Status(_("It will not be played. The coach compares it with the hint."))

    def actions(self) -> list[Action]:
        return [replace(self._leave, is_main=not self.now.chooser.chosen)]

    def tools(self) -> list[Action]:
        return []

    def notes(self) -> list[Note]:
        if self._is_thinking:
            return remarks.thinking()
        if self._answer:
            return remarks.on_comparison(self._answer)
        return remarks.on_hint(self._hint, _("Hint")) if self._hint else []

    def marked(self) -> frozenset[Card]:
        return remarks.cards_of(self._hint.move) if self._hint else frozenset()

    def click(self, spot: Spot) -> None:
        self._answer = None
        super().click(spot)

    def play(self, move: Move) -> bool:
        try:
            self.state.play(move)
        except IllegalMove:
            return super().play(move)  # which tells the refusal
        self.conclude()
        self._is_thinking = True
        self.refresh()
        self._is_thinking = False
        self.display.think(partial(self._compare, move), self._show)
        return True

    def _compare(self, move: Move) -> Thinking[MoveComparison]:
        view = self.view(self.state)
        hint = self._hint or (yield from self._coach.advise(self.state))
        return (yield from compare(view, move, hint))

    def _show(self, answer: MoveComparison) -> None:
        self._answer, self._hint = answer, answer.hint
        more = _("You can choose another move to compare.")
        self.now.status = Status(
            answer.verdict, "wrong" if answer.is_worse else "good", details=more
        )
        self.refresh()

    def screen(self) -> Screen:
        view = partial(self.view, self.state)
        return self._coach.with_tracker(super().screen(), view, self.look.names)

    def _with_last_trick(self, screen: Screen, view: View) -> Screen:
        return screen
