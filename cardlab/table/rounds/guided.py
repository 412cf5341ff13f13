"""A first whole round, with a guide beside it."""

import re

from cardlab.cards import Card
from cardlab.coach.hints import Hint, explained
from cardlab.course.exercises.guided import GuidedRound
from cardlab.game import IllegalMove, State
from cardlab.game.thinking import Thinking
from cardlab.learner.learners import Learner
from cardlab.learner.progress import Ledger, ScratchLedger
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Note, lines
from cardlab.table.onward import next_task
from cardlab.table.rounds.host import Cause, Host
from cardlab.table.rounds.keeper import GameKeeper
from cardlab.table.rounds.round import RoundController
from cardlab.table.rounds.seats import Seats


class GuidedController(RoundController):
    def __init__(self, guided: GuidedRound, display: Display, learner: Learner | None) -> None:
        """Start the round. On the projector it has no learner, and nothing is kept."""
        self._guided = guided
        self._ledger: Ledger = learner.progress if learner else ScratchLedger()
        self._problem = self._ledger.load().problem
        seats = Seats.of(len(guided.start.hands), None, [0], "beginner")
        host = Host(guided.start, seats, guided.seed, display.scheduler)
        keeper = GameKeeper(host, learner, guided.id.replace("/", "--")) if learner else None
        super().__init__(display, host, keeper)
        if keeper:
            keeper.start()
        else:
            host.restart()

    def follow_moves(self, cause: Cause) -> None:
        if cause == "person":
            is_over = self.host.state.is_over
            noted = self._ledger.note(self._guided.id, solved=is_over, attempts=int(is_over))
            self._problem = noted.problem
        super().follow_moves(cause)

    def refuse(self, refusal: IllegalMove, heading: str, answer: str) -> None:
        rule = f"{self.state.game}/{refusal.rule}"
        self._problem = self._ledger.note(self._guided.id, mistakes=[rule]).problem
        super().refuse(refusal, heading, answer)

    def actions(self) -> list[Action]:
        actions = super().actions()
        if self.now.shows_sheet and self.keeper:  # on the projector, the clicker leads on
            actions.insert(0, next_task(self.display))
        return actions

    def tools(self) -> list[Action]:
        return [tool for tool in super().tools() if tool.id not in ("tracker", "hands")]

    def notes(self) -> list[Note]:
        if coachs := self.coach.notes_in_game(self.state, self.is_due):
            return coachs
        if self.now.shows_sheet:  # the guide's last word was to open it
            return self.keepers_notes() + lines("hint", self._problem)
        notes = self._guided.words(self.state, self.last_turn([0]) or self.start, self.is_due)
        return self.keepers_notes() + lines("hint", *map(self._renamed, notes), self._problem)

    def marked(self) -> frozenset[Card]:
        if hinted := super().marked():
            return hinted
        return self._guided.marked(self.state) if self.is_due else frozenset()

    def give_hint(self) -> None:
        if self.is_due:
            self._problem = self._ledger.note(self._guided.id, hints=1).problem
        super().give_hint()

    def advise(self, state: State) -> Thinking[Hint]:
        """Where the guide has just named a tip, the hint must not go against it."""
        cue, view = self._guided.cue(state), state.view(0)
        if cue and cue.advice:
            return explained(view, cue.advice)
        return (yield from super().advise(state))

    def _renamed(self, note: str) -> str:
        """A note calls the bots by their usual names, one of which may be the learner's."""
        now = dict(zip(self.host.seats.names(), self.look.names, strict=True))
        return re.sub(r"\w+", lambda word: now.get(word[0], word[0]), note)
