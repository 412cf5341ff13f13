"""A small round against beginner bots. It has no coach and no score sheet, and is not kept."""

from collections.abc import Iterable
from dataclasses import replace

from cardlab.cards import Card
from cardlab.course.exercises.small_round import SmallRound
from cardlab.draw.scene import Look
from cardlab.game import Event, IllegalMove, Move, RoundEnded, State, View
from cardlab.learner.progress import Ledger
from cardlab.table.controller import Controller, Situation
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Line, Note, Status, lines
from cardlab.table.rounds.opponents import Opponents
from cardlab.table.rounds.seats import Seats


class SmallRoundController(Controller):
    """The bots' replies follow from the moves alone, so an exported page can record them."""

    def __init__(
        self, small: SmallRound, display: Display, ledger: Ledger, onward: Action | None = None
    ) -> None:
        players = len(small.start.hands)
        has_partner = small.start.rules.sides(players) < players
        super().__init__(display, Situation(small.start, Look(small.names, 0, roles=has_partner)))
        self._round, self._ledger, self._onward = small, ledger, onward
        self._bots = Opponents(Seats.of(players, None, [0], "beginner"), small.seed, False)
        self._problem = ledger.load().problem

    def prompt(self) -> str:
        return self._round.prompt

    def view(self, state: State) -> View:
        view = state.view(0)
        if self._round.count == "points":
            return view
        return replace(view, events=_without_the_score(view.events))

    def tell(self, events: Iterable[Event]) -> str:
        return super().tell(_without_the_score(events))

    def restart(self) -> None:
        first = self._after_the_bots(self.start)
        self.jump(first, first.since(self.start))

    def accept(self, move: Move, state: State) -> None:
        end = self._after_the_bots(state)
        noted = self._ledger.note(self._round.id, solved=end.is_over, attempts=int(end.is_over))
        self._problem = noted.problem
        self.advance(end)

    def refuse(self, refusal: IllegalMove, heading: str, answer: str) -> None:
        rule = f"{self.state.game}/{refusal.rule}"
        self._problem = self._ledger.note(self._round.id, mistakes=[rule]).problem
        super().refuse(refusal, heading, answer)

    def conclude(self) -> None:
        small, state = self._round, self.state
        if not state.is_over:
            super().conclude()
            return
        tally, verdict = small.tally_in_words(state), small.verdict(state)
        has_won = 0 in small.winners(state)
        self.now.status = Status(
            tally, "right" if has_won else "shown", verdict, self.now.status.text
        )

    def actions(self) -> list[Action]:
        return [self._onward] if self._onward and self.state.is_over else []

    def notes(self) -> list[Note]:
        small, state = self._round, self.state
        notes = lines("hint", *small.words(state, self.last_turn([0]) or self.start, self._is_due))
        if small.count == "tricks" and not state.is_over and any(small.tally(state)):
            notes += lines("paragraph", small.tally_in_words(state))  # the felt does not show it
        return [*notes, Line(self._problem, "problem")] if self._problem else [*notes]

    def marked(self) -> frozenset[Card]:
        return self._round.marked(self.state) if self._is_due else frozenset()

    @property
    def _is_due(self) -> bool:
        return self.state.turn == 0 and not self.now.waiting

    def _after_the_bots(self, state: State) -> State:
        while self._bots.answers_at_once(state):
            state = self._bots.move(state)
        return state


def _without_the_score(events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(event for event in events if not isinstance(event, RoundEnded))
