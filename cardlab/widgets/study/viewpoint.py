"""Through whose eyes a replay is seen, and what is asked before it shows any more."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cardlab.course.annotated.one_seat import why_not_for
from cardlab.game import ONLOOKER, Move
from cardlab.language import N_, _, say
from cardlab.records.record import Question
from cardlab.records.tree import Moment
from cardlab.table.folds import Unfolded
from cardlab.table.screen import Action

if TYPE_CHECKING:
    from cardlab.widgets.study.replay import Replay

Run = Callable[[], object]


class Viewpoint:
    """`viewer` is a seat, `ONLOOKER` for no hands, or None for all of them.

    While a round is under way among people who share the screen, none of its hands comes up
    unless they all agree.
    """

    def __init__(self, replay: "Replay", viewer: int | None) -> None:
        self._replay, self.viewer = replay, viewer
        self.unfolded = Unfolded()

    def sit(self, viewer: int | None) -> None:
        """Change seats without asking. What was unfolded for one seat is not for the next."""
        if viewer != self.viewer:
            self.viewer = viewer
            self.unfolded.clear()

    def follow_round(self) -> None:
        """A round that is under way does not take on the view of another round."""
        if self._is_under_way:
            self.sit(self._replay.study.seen_from)
        elif (self.viewer or 0) >= len(self._replay.record.start.hands):
            self.sit(ONLOOKER)

    def choose(self, viewer: int | None) -> None:
        """Take a choice from the list, which needs no question unless the screen is shared."""
        see = partial(self._replay.see_as, viewer)
        if self.needs_agreement and viewer != ONLOOKER:
            self.require(viewer, see)
        else:
            see()

    def require(self, viewer: int | None, run: Run) -> None:
        """Run what shows the hand of `viewer`, or all hands, and ask first if those are hidden."""

        def agree() -> None:
            self.sit(viewer)
            self._replay.show_afresh()
            run()

        if self.viewer in (None, viewer):
            run()
        elif viewer is None:
            text = _("That gives away everyone's cards.")
            self._confirm(_("Show all hands?"), text, _("Yes, show them"), agree)
        else:
            name = self._replay.commentary.names[viewer]
            text = say(N_("That gives away the cards of this player: {name}."), name=name)
            self._confirm(_("Show a hand?"), text, _("Yes, show it"), agree)

    def graft(self, start: Moment, moves: list[Move]) -> Moment:
        """Keep moves that were just played. They need no fold, and they open no other note."""
        is_folded, old = self._replay.commentary.is_folded, set(start.walk())
        plain = [each for each in old if not (each.depth or is_folded(each))]
        first = self._replay.study.graft(start, moves)
        self.unfolded.add([*plain, *(set(start.walk()) - old)])
        return first

    def risk_of(self, moment: Moment, question: Question) -> str:
        """Say what a question would give away, if anything."""
        if self.viewer is None:
            return ""
        return why_not_for(self.viewer, self._replay.record, moment, question)

    def before_asking(self, moment: Moment, question: Question, ask: Run) -> None:
        if risk := self.risk_of(moment, question):
            self._confirm(_("This question may reveal cards"), risk, _("Ask it anyway"), ask)
        else:
            ask()

    def before_saving(self, save: Run) -> None:
        if self._is_shared and (self.needs_agreement or not self._is_under_way):
            heading = _("Save the round that is under way?")
            text = _("Whoever opens the file sees everyone's cards. Do you all agree?")
            self._replay.tell(None)
            self._replay.table.confirm(heading, text, _("Yes, save it"), save)
        else:
            save()

    def actions(self) -> list[Action]:
        replay = self._replay
        return self.unfolded.actions(replay.commentary, replay.moment, replay.show_afresh)

    def tools(self) -> list[Action]:
        replay = self._replay
        start_over = partial(replay.see_as, self.viewer)
        return self.unfolded.tools(replay.commentary, replay.root, self._confirm, start_over)

    @property
    def needs_agreement(self) -> bool:
        return self._is_shared and self._is_under_way and self.viewer is not None

    @property
    def _is_shared(self) -> bool:
        return self._replay.study.seen_from == ONLOOKER

    @property
    def _is_under_way(self) -> bool:
        study = self._replay.study
        return study.seen_from is not None and self._replay.index == len(study.rounds) - 1

    def _confirm(self, heading: str, text: str, label: str, run: Run) -> None:
        if self.needs_agreement:
            text = " ".join([text, _("Do you all agree?")])
        self._replay.tell(None)  # which stops the play, and puts the list back to what is on show
        self._replay.table.confirm(heading, text, label, run)
