"""The table as a first whole round, with a guide beside it."""

from html import escape

from cardlab.cards import Card
from cardlab.coach.hints import Hint, explained
from cardlab.course.cues import Cue
from cardlab.course.guided import GuidedRound
from cardlab.game import IllegalMove, State
from cardlab.language import _
from cardlab.learner.bookmark import Bookmark, moves_to, played
from cardlab.learner.progress import Ledger, Unkept
from cardlab.table.screen import Action
from cardlab.widgets.coaching.coached_round import CoachedRound
from cardlab.widgets.seats import Seats
from cardlab.widgets.table import Table


class GuidedController(CoachedRound):
    def __init__(self, guided: GuidedRound, table: Table, ledger: Ledger) -> None:
        self._guided, self._ledger = guided, ledger
        self._problem = ledger.load().problem
        seats = Seats.of(len(guided.start.hands), None, [0], "beginner")
        found = None
        if not isinstance(ledger, Unkept):  # a round on the projector is nobody's to resume
            self.bookmark = Bookmark(guided.id.replace("/", "--"))
            found = self.bookmark.find(lambda stored: played(guided.start, stored.get("moves")))
        super().__init__(guided.start, seats, guided.seed, table)
        if found:
            self.resume(found)

    def keep(self) -> None:
        state = self.waiting or self.state
        if self.bookmark and state.is_over:
            self.bookmark.drop()
        elif self.bookmark and self._last_turn([0]):  # a bot's first move replaces no stored game
            self.bookmark.keep(moves=moves_to(state, self.start))

    def answered(self, state: State) -> State:
        end = super().answered(state)
        if state is not self.start:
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
        lines = dict.fromkeys(note.strip() for note in (*notes, self._problem))
        hints = (f'<p class="cardlab-hint">{escape(line)}</p>' for line in lines if line)
        return self.bookmarks_note() + "".join(hints)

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

    def _cue(self) -> Cue | None:
        return self._guided.cue(self.state) if self.is_due else None
