"""The table as another try at a mistake, with no more on show than its player saw then."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from cardlab.cards import Card, missing
from cardlab.coach.phrases import sentence
from cardlab.coach.reviews import words
from cardlab.coach.reviews.mistakes import GapToBest, Mistake
from cardlab.course.score_sheet import standings
from cardlab.draw.scene import Look
from cardlab.game import Move, Names, State, View
from cardlab.language import N_, _
from cardlab.table.coaching import remarks
from cardlab.table.coaching.coach import Coach
from cardlab.table.controller import Controller, Situation
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Note, Status
from cardlab.table.review.page import Outcome
from cardlab.table.screen import Screen


@dataclass
class Trial(Situation):
    tried: Move | None = None
    gap: GapToBest | None = None  # of the move tried, once it is judged
    was_shown: bool = False


class Retry(Controller):
    now: Trial

    def __init__(
        self,
        display: Display,
        start: State,
        names: Names,
        mistake: Mistake,
        keep: Callable[[Outcome], None],
        onward: Action,
        leave: Action,
        about: Sequence[Note] = (),
    ) -> None:
        """`about` is shown until a move has been judged, as are the totals before the round."""
        self._about = [*about, standings(start.totals, names)] if any(start.totals) else [*about]
        self._mistake, self._keep, self._onward, self._leave = mistake, keep, onward, leave
        self._coach = Coach(display, self.refresh)
        super().__init__(display, Trial(start, Look(names, start.mover, roles=True)))
        self.restart()

    def restart(self) -> None:
        self.now = Trial(self.state, self.look)
        super().restart()

    def prompt(self) -> str:
        text = N_("{move} was a mistake here. Find a better move.")
        return sentence(text, self._mistake.played, self.state.game)

    def view(self, state: State) -> View:
        return state.view(self.look.seat)

    def accept(self, move: Move, state: State) -> None:
        """Nobody replies, and a move that would turn up new cards is only marked."""
        self.now.tried = state.move
        turned_up = missing(self.view(state).in_sight(), self.view(self.start).in_sight())
        self.advance(self.start if turned_up else state)
        self._judge_if_due()

    def refresh(self) -> None:
        super().refresh()
        self._judge_if_due()  # a new screen drops what the table was thinking about

    def conclude(self) -> None:
        if not (move := self.now.tried):
            super().conclude()
        elif move in self._mistake.appraisal.advantages:
            self._pronounce(move, self._mistake.gap_of(move))
        else:
            self.now.status = Status(_("The coach is looking at your move…"))

    def marked(self) -> frozenset[Card]:
        is_unplayed = self.state is self.start
        return remarks.cards_of(self.now.tried) if self.now.tried and is_unplayed else frozenset()

    def notes(self) -> list[Note]:
        if not (self.now.tried and self.now.gap):
            return self._about
        note, mistake = self._remark(self.now.tried, self.now.gap), self._mistake
        if self.now.gap.is_mistake:
            return note
        return note + self._remark(mistake.played, mistake.gap, _("The move played in the round:"))

    def actions(self) -> list[Action]:
        if not self.now.gap:
            return []
        if self.now.gap.is_mistake:
            return [Action("try-again", _("Try again"), self.restart, is_main=True)]
        return [self._onward, Action("try-again", _("Try another move"), self.restart)]

    def tools(self) -> list[Action]:
        is_done = self.now.gap and not self.now.gap.is_mistake
        tools = [] if is_done and self._onward.id == self._leave.id else [self._leave]
        tools.append(self._coach.tracker_tool())  # for what the learner remembered at the time
        return (
            tools
            if is_done
            else [*tools, Action("show-answer", _("Show the answer"), self._show_answer)]
        )

    def _show_answer(self) -> None:
        self.restart()
        self.now.was_shown = True
        self.play(self._mistake.better)

    def _judge_if_due(self) -> None:
        if (move := self.now.tried) and not self.now.gap:
            self.display.think(partial(self._mistake.find_gap, move), partial(self._judged, move))

    def _judged(self, move: Move, gap: GapToBest) -> None:
        self._pronounce(move, gap)
        self.refresh()

    def _pronounce(self, move: Move, gap: GapToBest) -> None:
        self.now.gap, mistake = gap, self._mistake
        if gap.is_mistake:
            heading = _("That is the same move") if move == mistake.played else _("Not quite")
            self.now.status = Status(words.what_it_cost(move, gap), "wrong", heading)
            return
        self._keep("shown" if self.now.was_shown else "solved")
        text = words.why_it_passes(move, gap, mistake)
        details = "" if move == mistake.better else words.coachs_move(mistake)
        if self.now.was_shown:
            self.now.status = Status(text, "shown", _("That was the answer"))
        else:
            self.now.status = Status(text, "right", _("Right!"), details)

    def _remark(self, move: Move, gap: GapToBest, heading: str = "") -> list[Note]:
        reason = words.reason_about(move, gap, self._mistake)
        return remarks.remark(reason.text, heading, reason.lesson) if reason else []

    def screen(self) -> Screen:
        view = partial(self.view, self.state)
        return self._coach.with_tracker(super().screen(), view, self.look.names)
