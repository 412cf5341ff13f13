"""The table as a review: it works one out, and leads to its retries, its replay and its file."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from weakref import WeakKeyDictionary

from cardlab.coach.reviews.annotating import annotated
from cardlab.coach.reviews.judging import Review
from cardlab.language import _
from cardlab.learner.drafts import DraftKeeper
from cardlab.learner.learners import Learner
from cardlab.records.names import shown_names
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.table.screen import Action, Status
from cardlab.widgets.kit import Kit
from cardlab.widgets.reviewing.page import Outcome, Page
from cardlab.widgets.reviewing.retry import Retry
from cardlab.widgets.study.save_form import SaveForm
from cardlab.widgets.table import Table


@dataclass
class _Work:
    """What has been done about one round, by seat."""

    record: Record
    reviews: dict[int, Review] = field(default_factory=dict)
    outcomes: dict[tuple[int, int], Outcome] = field(default_factory=dict)  # and by the mistake
    studies: dict[int, DraftKeeper] = field(default_factory=dict)

    def suited_to(self, record: Record) -> "_Work":
        """Other notes on the same moves need no new review."""
        if record == self.record:
            return self
        if Record(record.start, record.moves) == Record(self.record.start, self.record.moves):
            return _Work(record, self.reviews, self.outcomes)
        return _Work(record)


_LATEST: WeakKeyDictionary[Table, dict[Learner, _Work]] = WeakKeyDictionary()  # for a return


class Reviewer:
    def __init__(
        self, table: Table, record: Record, seats: Sequence[int], leave: Action, viewer: int | None
    ) -> None:
        latest, learner = _LATEST.setdefault(table, {}), table.learner
        self._work = latest[learner] = latest.get(learner, _Work(record)).suited_to(record)
        self._table, self._leave, self._viewer = table, leave, viewer
        self._names = shown_names(record.names, len(record.start.hands))
        self._seats, self._seat = seats, seats[0]
        self._page: Page | None = None

    def show(self, notice: Status | None = None) -> None:
        def make(kit: Kit) -> object:
            people = [(self._names[seat], seat) for seat in self._seats]
            self._page = Page(kit, people, self._seat, self._turn_to, notice)
            return self._page.box

        self._table.open_form(make)
        self._go_on()

    @property
    def _review(self) -> Review:
        work = self._work
        if self._seat not in work.reviews:
            work.reviews[self._seat] = Review.begin(work.record, self._seat)
        return work.reviews[self._seat]

    def _go_on(self) -> None:
        if not (page := self._page):
            return
        review, leave = self._review, Action(self._leave.label, self._close)
        if not review.is_done:
            page.show_progress(review.share_done, [leave])
            self._table.think(review.stepped, partial(self._note, page, review))
            return
        retries = [
            (self._work.outcomes.get((self._seat, place)), partial(self._retry, place))
            for place in range(len(review.costliest))
        ]
        keep = Action(_("Replay with the notes"), self._replay), Action(_("Save…"), self._save)
        page.show(review, retries, [leave, *keep])

    def _note(self, page: Page, before: Review, after: Review) -> None:
        if page is self._page and before is self._review:  # or else the learner has moved on
            self._work.reviews[self._seat] = after
            self._go_on()

    def _turn_to(self, seat: int) -> None:
        self._seat = seat
        self._go_on()

    def _step_aside(self) -> Action:
        self._page = None
        self._table.close_form()
        return Action(_("Back to the review"), self.show)

    def _close(self) -> None:
        self._step_aside()
        self._leave.run()

    def _retry(self, place: int) -> None:
        def keep(outcome: Outcome) -> None:
            if self._work.outcomes.get((self._seat, place)) != "solved":
                self._work.outcomes[self._seat, place] = outcome

        mistakes, back = self._review.costliest, self._step_aside()
        onward = replace(back, is_main=True)
        if place + 1 < len(mistakes):
            onward = Action(_("Next mistake"), partial(self._retry, place + 1), is_main=True)
        turn, mistake = mistakes[place]
        start = self._work.record.states[turn.moves_before]
        Retry(self._table, start, self._names, mistake, keep, onward, back)

    @property
    def _keeper(self) -> DraftKeeper:
        """Kept, so that saving again goes to the same file."""
        work, seat = self._work, self._seat
        if seat not in work.studies:
            record = replace(work.record, seat=seat, hidden=True)
            study = Study([annotated(record, [self._review])])
            work.studies[seat] = self._table.learner.drafts.keeper(study)
        return work.studies[seat]

    def _replay(self) -> None:
        from cardlab.widgets.study.replay import Replay  # it may offer a review in its turn

        keeper, back = self._keeper, self._step_aside()
        Replay(self._table, keeper.study, back, viewer=self._viewer, keeper=keeper)

    def _save(self) -> None:
        self._step_aside()
        self._table.open_form(
            lambda kit: SaveForm(kit, self._keeper.study, self.show, self.show).box
        )
