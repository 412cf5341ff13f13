"""Through whose eyes a replay is seen, and what is asked before it shows any more."""

from collections.abc import Callable
from functools import partial

from cardlab.course.annotated.one_seat import why_not_for
from cardlab.game import ONLOOKER, Move
from cardlab.language import N_, _, say
from cardlab.records.record import Question
from cardlab.records.tree import Moment
from cardlab.table.controls import Action
from cardlab.table.replay.replaying import Replaying

Run = Callable[[], object]


class Viewpoint:
    """While a round is under way among people who share the screen, none of its hands comes up
    unless they all agree.
    """

    def __init__(self, replay: Replaying) -> None:
        self._replay = replay

    def follow_round(self) -> None:
        """A round that is under way does not take on the view of another round."""
        viewer = self._replay.viewer
        if self._is_under_way:
            self._replay.sit(self._replay.study.seen_from)
        elif viewer is not None and viewer >= len(self._replay.record.start.hands):
            self._replay.sit(ONLOOKER)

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
            self._replay.sit(viewer)
            self._replay.show_afresh()
            run()

        if self._replay.viewer in (None, viewer):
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
        self._replay.unfolded.add([*plain, *(set(start.walk()) - old)])
        return first

    def risk_of(self, moment: Moment, question: Question) -> str:
        """Say what a question would give away, if anything."""
        if self._replay.viewer is None:
            return ""
        return why_not_for(self._replay.viewer, self._replay.record, moment, question)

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
            self._replay.display.confirm(heading, text, _("Yes, save it"), save)
        else:
            save()

    def before_exporting(self, export: Run) -> None:
        """A page holds every hand of every round, and opens with one more click."""
        study = self._replay.study
        if self._replay.viewer is None and (self._is_under_way or study.seen_from is None):
            export()
            return
        words = [_("Whoever opens the page can see everyone's cards.")]
        words += [_("Do you all agree?")] if self._is_shared else []
        self._replay.tell(None)
        self._replay.display.confirm(
            _("Export all the cards?"), " ".join(words), _("Yes, export them"), export
        )

    def actions(self) -> list[Action]:
        replay = self._replay
        return replay.unfolded.actions(replay.commentary, replay.moment, replay.show_afresh)

    def tools(self) -> list[Action]:
        replay = self._replay
        start_over = partial(replay.see_as, replay.viewer)
        return replay.unfolded.tools(replay.commentary, replay.root, self._confirm, start_over)

    @property
    def needs_agreement(self) -> bool:
        return self._is_shared and self._is_under_way and self._replay.viewer is not None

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
        self._replay.display.confirm(heading, text, label, run)
