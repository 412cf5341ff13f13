"""The table as a review: it works one out, and leads to its retries, its replay and its file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from weakref import WeakKeyDictionary

from cardlab.coach.habits.noting import noted
from cardlab.coach.reviews.annotating import annotated
from cardlab.coach.reviews.judging import Review
from cardlab.language import _
from cardlab.learner.drafts import DraftKeeper
from cardlab.learner.habits.recent_rounds import KeptRound, RecentRounds
from cardlab.records.names import shown_names
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.table.controls import Action, Group, Words, choice, group, heading
from cardlab.table.display import Display
from cardlab.table.notes import Notice, Status
from cardlab.table.review import page
from cardlab.table.review.habits import HabitFinder
from cardlab.table.review.own_mistakes import OwnMistakes
from cardlab.table.review.page import Outcome
from cardlab.table.review.retry import Retry
from cardlab.table.save_form import SaveForm


@dataclass
class _Work:
    """It holds what has been done about one round, by seat."""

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


_LATEST: WeakKeyDictionary[Display, _Work] = WeakKeyDictionary()  # for a return


class Reviewer:
    """`replay` opens the annotated round, and is given the way back.

    Without it, the review is for someone who has no files here, and so cannot be saved either.
    """

    def __init__(
        self,
        display: Display,
        record: Record,
        seats: Sequence[int],
        leave: Action,
        replay: Callable[[DraftKeeper, Action], None] | None,
    ) -> None:
        self._work = _LATEST[display] = _LATEST.get(display, _Work(record)).suited_to(record)
        self._display, self._leave, self._replay = display, leave, replay
        self._names = shown_names(record.names, len(record.start.hands))
        self._seats, self._seat = seats, seats[0]
        self._notice: Status | None = None
        self._is_open = False
        self._recent = RecentRounds(display.learner) if replay else None
        self._habits = self._recent and HabitFinder(
            self._recent, display, display.update_controls, [record.start.game]
        )
        self._as_kept = cache(lambda seat: KeptRound.of(replace(record, seat=seat)))

    def show(self, notice: Status | None = None) -> None:
        self._notice, self._is_open = notice, True
        self._display.open_form(self)
        self._go_on()

    def parts(self) -> Group:
        review, seat = self._review, self._seat
        people = [(self._names[each], each) for each in self._seats]
        notice = self._notice
        top = group(
            "review-top",
            heading("review-heading", _("Review of the round")),
            choice("player", _("Player"), people, seat, self._turn_to) if people[1:] else None,
            Words("notice", (Notice(notice),), ("message", notice.tone)) if notice else None,
        )
        actions = [Action("leave-review", self._leave.label, self._close)]
        if review.is_done:
            habit = self._habits.parts(self._practise) if self._habits and self._own else None
            body = page.results(review, seat, self._outcomes(), self._retry, habit)
            if self._replay:
                replay = partial(self._open_replay, self._replay)
                actions.append(Action("replay-review", _("Replay with the notes"), replay))
                actions.append(Action("save-review", _("Save…"), self._save))
        else:
            body = page.progress(review)
        parts = top, page.findings(review), body, group("actions", *actions)
        return group("review", *parts, styles=["form", "review"])

    @property
    def _review(self) -> Review:
        work = self._work
        if self._seat not in work.reviews:
            work.reviews[self._seat] = Review.begin(work.record, self._seat)
        return work.reviews[self._seat]

    @property
    def _own(self) -> KeptRound | None:
        """The round as it is kept, if the learner has lately played this very one in this seat."""
        return self._recent.find(self._as_kept(self._seat)) if self._recent else None

    def _outcomes(self) -> list[Outcome | None]:
        kept = self._own.mistakes or () if self._own else ()
        solved = {each.moves_before for each in kept if each.is_solved}
        return [
            "solved" if turn.moves_before in solved else self._work.outcomes.get((self._seat, at))
            for at, (turn, _mistake) in enumerate(self._review.costliest)
        ]

    def _go_on(self) -> None:
        if not (review := self._review).is_done:
            self._display.think(review.stepped, partial(self._note, review))
        elif self._recent and self._habits and (own := self._own):
            if own.mistakes is None:
                self._recent.note_mistakes(own, noted(review))
                self._display.update_controls()
            self._habits.go_on()

    def _note(self, before: Review, after: Review) -> None:
        if self._is_open and before is self._review:  # or else the learner has moved on
            self._work.reviews[self._seat] = after
            self._display.update_controls()
            self._go_on()

    def _practise(self, game: str) -> None:
        if self._recent:
            OwnMistakes(self._display, self._recent, game, self._step_aside()).deal()

    def _turn_to(self, seat: int) -> None:
        self._seat = seat
        self._go_on()

    def _step_aside(self) -> Action:
        self._is_open = False
        self._display.stop_thinking()
        self._display.close_form()
        return Action("leave", _("Back to the review"), self.show)

    def _close(self) -> None:
        self._step_aside()
        self._leave.run()

    def _retry(self, place: int) -> None:
        def keep(outcome: Outcome) -> None:
            if self._work.outcomes.get((self._seat, place)) != "solved":
                self._work.outcomes[self._seat, place] = outcome
            if outcome == "solved" and self._recent and self._own:
                self._recent.note_solved(self._own, turn.moves_before)

        mistakes, back = self._review.costliest, self._step_aside()
        onward = replace(back, is_main=True)
        if place + 1 < len(mistakes):
            onward = Action(
                "onward", _("Next mistake"), partial(self._retry, place + 1), is_main=True
            )
        turn, mistake = mistakes[place]
        start = self._work.record.states[turn.moves_before]
        Retry(self._display, start, self._names, mistake, keep, onward, back)

    @property
    def _keeper(self) -> DraftKeeper:
        """It is kept, so that saving again goes to the same file."""
        work, seat = self._work, self._seat
        if seat not in work.studies:
            record = replace(work.record, seat=seat, hidden=True)
            study = Study([annotated(record, [self._review])])
            work.studies[seat] = self._display.learner.drafts.keeper(study)
        return work.studies[seat]

    def _open_replay(self, replay: Callable[[DraftKeeper, Action], None]) -> None:
        replay(self._keeper, self._step_aside())

    def _save(self) -> None:
        self._is_open = False
        self._display.open_form(SaveForm(self._keeper.study, self.show, self.show))
