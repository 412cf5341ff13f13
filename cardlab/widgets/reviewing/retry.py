"""The table as another try at a mistake, with no more on show than its player saw then."""

from collections.abc import Callable
from functools import partial

from cardlab.cards import Card, missing
from cardlab.coach.reviews import words
from cardlab.coach.reviews.mistakes import GapToBest, Mistake
from cardlab.draw.scene import Look
from cardlab.game import Move, Names, State, View
from cardlab.language import N_, _
from cardlab.table.controller import Controller
from cardlab.table.screen import Action, Screen, Status
from cardlab.widgets.coaching import notes
from cardlab.widgets.coaching.coach import Coach
from cardlab.widgets.reviewing.page import Outcome
from cardlab.widgets.table import Table


class Retry(Controller):
    table: Table

    def __init__(
        self,
        table: Table,
        start: State,
        names: Names,
        mistake: Mistake,
        keep: Callable[[Outcome], None],
        onward: Action,
        leave: Action,
    ) -> None:
        self._mistake, self._keep, self._onward, self._leave = mistake, keep, onward, leave
        self._coach = Coach(table, self.refresh)
        super().__init__(table, start, Look(names, start.turn or 0, roles=True))
        self.restart()

    def restart(self) -> None:
        self._tried: Move | None = None
        self._gap: GapToBest | None = None  # of the move tried, once it is judged
        self._was_shown = False
        super().restart()

    def prompt(self) -> str:
        text = N_("{move} was a mistake here. Find a better move.")
        return words.sentence(text, self._mistake.played, self._mistake.view.game)

    def view(self, state: State) -> View:
        return state.view(self.look.seat)

    def answered(self, state: State) -> State:
        """Nobody replies, and a move that would turn up new cards is only marked."""
        self._tried = state.move
        turned_up = missing(self.view(state).in_sight(), self.view(self.start).in_sight())
        return self.start if turned_up else state

    def advance(self, end: State) -> None:
        super().advance(end)
        self._judge_if_due()

    def refresh(self) -> None:
        super().refresh()
        self._judge_if_due()  # a new screen drops what the table was thinking about

    def conclude(self) -> None:
        if not (move := self._tried):
            super().conclude()
        elif move in self._mistake.appraisal.advantages:
            self._pronounce(move, self._mistake.gap_of(move))
        else:
            self.status = Status(_("The coach is looking at your move…"))

    def marked(self) -> frozenset[Card]:
        is_unplayed = self.state is self.start
        return notes.cards_of(self._tried) if self._tried and is_unplayed else frozenset()

    def note(self) -> str:
        if not (self._tried and self._gap):
            return ""
        note, mistake = self._remark(self._tried, self._gap), self._mistake
        if self._gap.is_mistake:
            return note
        return note + self._remark(mistake.played, mistake.gap, _("The move played in the round:"))

    def actions(self) -> list[Action]:
        if not self._gap:
            return []
        if self._gap.is_mistake:
            return [Action(_("Try again"), self.restart, is_main=True)]
        return [self._onward, Action(_("Try another move"), self.restart)]

    def tools(self) -> list[Action]:
        is_done = self._gap and not self._gap.is_mistake
        tools = [] if is_done and self._onward.label == self._leave.label else [self._leave]
        tools.append(self._coach.tracker_tool())  # for what the learner remembered at the time
        return tools if is_done else [*tools, Action(_("Show the answer"), self._show_answer)]

    def _show_answer(self) -> None:
        self.restart()
        self._was_shown = True
        self.play(self._mistake.better)

    def _judge_if_due(self) -> None:
        if (move := self._tried) and not self._gap:
            self.table.think(partial(self._mistake.gap_of, move), partial(self._judged, move))

    def _judged(self, move: Move, gap: GapToBest) -> None:
        self._pronounce(move, gap)
        self.refresh()

    def _pronounce(self, move: Move, gap: GapToBest) -> None:
        self._gap, mistake = gap, self._mistake
        if gap.is_mistake:
            heading = _("That is the same move") if move == mistake.played else _("Not quite")
            self.status = Status(words.what_it_cost(move, gap), "wrong", heading)
            return
        self._keep("shown" if self._was_shown else "solved")
        text = words.why_it_passes(move, gap, mistake)
        details = "" if move == mistake.better else words.coachs_move(mistake)
        if self._was_shown:
            self.status = Status(text, "shown", _("That was the answer"))
        else:
            self.status = Status(text, "right", _("Right!"), details)

    def _remark(self, move: Move, gap: GapToBest, heading: str = "") -> str:
        reason = words.reason_about(move, gap, self._mistake)
        return notes.remark(reason.text, heading, reason.lesson) if reason else ""

    def _screen(self) -> Screen:
        view = partial(self.view, self.state)
        return self._coach.with_tracker(super()._screen(), view, self.look.names)
