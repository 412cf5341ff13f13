"""A place in a recorded game. The parts of a replay share it, and move it through its methods."""

from abc import abstractmethod

from cardlab.course.annotated.commentary import Commentary
from cardlab.language import _
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.records.tree import Moment
from cardlab.table.activity import Activity
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Status
from cardlab.table.replay.folds import Unfolded


class Replaying(Activity):
    def __init__(self, display: Display, study: Study, index: int, viewer: int | None) -> None:
        self.display, self.study = display, study
        self.index, self.moment = index, study.root(index)
        self.viewer = viewer  # a seat, `ONLOOKER` for no hands, or None for all of them
        self.unfolded = Unfolded()
        self.notice: Status | None = None  # stands in for the comment, until the next step
        self.is_playing = False

    @property
    def record(self) -> Record:
        return self.study.rounds[self.index]

    @property
    def root(self) -> Moment:
        return self.study.root(self.index)

    @property
    def commentary(self) -> Commentary:
        return Commentary(
            self.record, self.viewer, is_compact=self.display.is_compact, unfolded=self.unfolded
        )

    def refresh(self) -> None:
        self.display.show(self)

    def tell(self, notice: Status | None) -> None:
        self.notice, self.is_playing = notice, False
        self.refresh()

    def sit(self, viewer: int | None) -> None:
        """Change seats without asking. What was unfolded for one seat is not for the next."""
        if viewer != self.viewer:
            self.viewer = viewer
            self.unfolded.clear()

    def step_aside(self) -> Action:
        """Stop for another use of the display, and return the way back."""
        self.notice, self.is_playing = None, False
        return Action("leave", _("Back to the replay"), self.refresh)

    @abstractmethod
    def go(self, target: Moment, notice: Status | None = None) -> None:
        """Go to a moment. The next move is played out; to any other, the cards just slide."""

    @abstractmethod
    def show_afresh(self) -> None:
        """Show the same moment, now that more or less of it may be seen."""

    @abstractmethod
    def see_as(self, viewer: int | None) -> None: ...

    @abstractmethod
    def play_on(self, start: Moment, seat: int | None) -> None:
        """Let the learner play one seat against bots, or with None, every seat."""

    @abstractmethod
    def go_on_annotating(self) -> None:
        """Annotate from the place of a draft's last change."""
