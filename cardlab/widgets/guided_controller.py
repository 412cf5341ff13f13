"""The table as a first whole round, with a guide beside it."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

from cardlab.cards import Card
from cardlab.coach.hints import Hint, explained
from cardlab.course.cues import Cue
from cardlab.course.exercises.guided import GuidedRound
from cardlab.game import IllegalMove, State
from cardlab.language import _
from cardlab.learner.bookmark import moves_to, played
from cardlab.learner.learners import Learner
from cardlab.learner.progress import Ledger, ScratchLedger
from cardlab.table.screen import Action
from cardlab.widgets.game_keeper import GameKeeper
from cardlab.widgets.kept_round import KeptRound
from cardlab.widgets.seats import Seats
from cardlab.widgets.table import Table
from cardlab.widgets.unfinished import Unfinished


class GuidedController(KeptRound):
    def __init__(self, guided: GuidedRound, table: Table, learner: Learner | None) -> None:
        """A round on the projector has no learner."""
        self._guided = guided
        self._ledger: Ledger = learner.progress if learner else ScratchLedger()
        self._problem = self._ledger.load().problem
        self.seats = Seats.of(len(guided.start.hands), None, [0], "beginner")
        keeper = GameKeeper(learner, guided.id.replace("/", "--")) if learner else None
        super().__init__(guided.start, self.seats, guided.seed, table, keeper)

    def stored(self, state: State) -> Mapping[str, object]:
        return {"moves": moves_to(state, self.start)}

    def read(self, stored: dict[str, Any]) -> Unfinished:
        return Unfinished(played(self._guided.start, stored.get("moves")), self.seats)

    def answered(self, state: State) -> State:
        end = super().answered(state)
        if state is not self.state:  # a move, and not a stored game that is taken up
            self._problem = self._ledger.note(
                self._guided.id, solved=end.is_over, attempts=end.is_over
            ).problem
        return end

    def refuse(self, refusal: IllegalMove, heading: str, answer: str) -> None:
        rule = f"{self.state.game}/{refusal.rule}"
        self._problem = self._ledger.note(self._guided.id, mistakes=[rule]).problem
        super().refuse(refusal, heading, answer)

    def tools(self) -> list[Action]:
        hint, _tracker, undo, again, _hands = super().tools()
        return [hint, undo, again]

    def note(self) -> str:
        if coachs := self._coachs_note():
            return coachs
        since = self._last_turn([0]) or self.start
        notes = self._guided.news(self.state.since(since))
        if cue := self._cue():
            edge = _("Look at the cards with a blue edge.") if self.marked() else ""
            notes.append(f"{self._guided.notes[cue.rule]} {edge}")
        lines = dict.fromkeys(note.strip() for note in (*map(self._renamed, notes), self._problem))
        hints = (f'<p class="cardlab-hint">{escape(line)}</p>' for line in lines if line)
        return self.keepers_note() + "".join(hints)

    def marked(self) -> frozenset[Card]:
        if hinted := super().marked():
            return hinted
        cue = self._cue()
        return cue.cards if cue and cue.cards != set(self.state.hands[0]) else frozenset()

    def give_hint(self) -> None:
        if self.is_due:
            self._problem = self._ledger.note(self._guided.id, hints=1).problem
        super().give_hint()

    def advise(self, state: State) -> Hint:
        """Where the guide has just named a tip, the hint must not go against it."""
        cue, view = self._guided.cue(state), state.view(0)
        return explained(view, cue.advice) if cue and cue.advice else super().advise(state)

    def _renamed(self, note: str) -> str:
        """A note calls the bots by their usual names, one of which may be the learner's."""
        now = dict(zip(self.seats.names(), self.look.names, strict=True))
        return re.sub(r"\w+", lambda word: now.get(word[0], word[0]), note)

    def _cue(self) -> Cue | None:
        return self._guided.cue(self.state) if self.is_due else None
