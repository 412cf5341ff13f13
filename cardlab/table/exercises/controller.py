"""The table as an exercise: help in steps, a verdict, and another try."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from cardlab import draw
from cardlab.cards import Card
from cardlab.course import score_sheet
from cardlab.course.exercises.exercise import Exercise
from cardlab.game import Event, IllegalMove, RoundEnded, State, View
from cardlab.language import N_, _
from cardlab.learner.marks import Mark, mark_of
from cardlab.learner.progress import Ledger
from cardlab.learner.progress_format import Progress
from cardlab.table.choosers import Offer
from cardlab.table.controller import Controller, Situation
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Line, Note, Status, lines, whose_work

NO_IDEA = N_("I don't know")
COUNTS_AS_RIGHT = N_("In your result, this question is right.")
COUNTS_AS_MISSED = N_("In your result, this question is missed. More tries are for practice.")


@dataclass
class Attempt(Situation):
    hints_given: int = 0
    are_cards_marked: bool = False
    was_shown: bool = False  # the answer
    is_done: bool = False


@dataclass(frozen=True)
class Surroundings:
    """What a replay, a retake or the practice page adds to an exercise."""

    onward: Action | None = None  # offered once the exercise is done
    may_redo: bool = False  # whether an answer that was shown can be tried before going on
    leave: Action | None = None  # offered all along
    skip: Action | None = None  # offered until it is done
    notes: Callable[[Progress], list[Note]] = lambda _progress: []


class ExerciseController(Controller):
    now: Attempt

    def __init__(
        self, exercise: Exercise, display: Display, ledger: Ledger, around: Surroundings
    ) -> None:
        super().__init__(display, Attempt(exercise.start, exercise.look))
        self.exercise, self._ledger, self._around = exercise, ledger, around
        self._is_test = exercise.is_test and ledger.counts
        self._has_answered = False  # known even where progress cannot be kept

    @abstractmethod
    def show_answer(self) -> None: ...

    @property
    @abstractmethod
    def is_about_score(self) -> bool: ...

    def prompt(self) -> str:
        return self.exercise.prompt

    def view(self, state: State) -> View:
        return self.exercise.view(state)

    def tell(self, events: Iterable[Event]) -> str:
        return super().tell(filter(self._may_tell, events))

    def keep_right(self) -> None:
        self._keep(solved=True, attempts=1, outcome="right", rules=self.exercise.tested_rules)

    def keep_wrong(self, answer: str, rules: Sequence[str]) -> None:
        self._keep(attempts=1, mistakes=rules, wrong=[answer], outcome="wrong", rules=rules)

    def refuse(self, refusal: IllegalMove, heading: str, answer: str) -> None:
        self.keep_wrong(answer, [f"{self.state.game}/{refusal.rule}"])
        super().refuse(refusal, heading, answer)

    def comment(self, state: State) -> str:
        return self.exercise.comments.get(state, "")

    def restart(self) -> None:
        self.now = Attempt(self.state, self.look)
        self.look = self.exercise.look
        self._progress = self._ledger.load()
        super().restart()

    def finish(self, closing_words: str, answer: str = "") -> None:
        now = self.now
        now.is_done = True
        if now.was_shown:
            heading = answer or _("That was the answer")
            now.status = Status(closing_words, "shown", heading, now.status.text)
        else:
            now.status = Status(closing_words, "right", _("Right!"), now.status.text)

    def actions(self) -> list[Action]:
        onward = self._around.onward
        if not self.now.is_done:
            return []
        if not self.now.was_shown or (onward and not self._around.may_redo):
            return [onward] if onward else []
        again = Action("try-yourself", _("Try it yourself"), self.restart, is_main=True)
        if onward and self._is_test:
            return [onward, replace(again, is_main=False)]
        return [again, replace(onward, is_main=False)] if onward else [again]

    def tools(self) -> list[Action]:
        skip = None if self.now.is_done else self._around.skip
        tools = [*super().tools(), self._around.leave, *self._closer_looks(), self._help(), skip]
        return [tool for tool in tools if tool]

    def reveal(self) -> None:
        self._give(self._give_away)

    def last_chance(self) -> State:
        """Return the latest position from which the exercise can be solved."""
        return self.state

    def notes(self) -> list[Note]:
        notes, progress = [], self._progress
        if self._is_open:
            edge = _("Look at the cards with a blue edge.") if self.marked() else ""
            notes += lines("hint", *self.exercise.hints[: self.now.hints_given], edge)
        if self.exercise.totals and self.look.focus != "totals":
            notes.append(score_sheet.standings(self.exercise.totals, self.look.names))
        if progress.problem:
            notes.append(Line(progress.problem, "problem"))
        elif self._is_test:
            notes += lines("counted", self._what_counts())
        elif self._is_open and not notes and progress.solved([self.exercise.id]):
            notes.append(Line(_("You have solved this before."), "before"))
        return notes + whose_work(progress.name) + self._around.notes(progress)

    def marked(self) -> frozenset[Card]:
        return self.exercise.look_at if self.now.are_cards_marked and self._is_open else frozenset()

    @property
    def _is_open(self) -> bool:
        return self.state is self.start and not self.now.is_done

    def _may_tell(self, event: Event) -> bool:
        look = self.look
        if look.focus in ("no cards", "piles", "totals"):
            return False  # what happened is the question
        if not look.terms:
            return event.is_routine
        if isinstance(event, RoundEnded):  # the score of a scrap of a round would only distract
            return self.is_about_score
        gives_turn_away = event.reveals_next_mover and look.focus == "no turn"
        return not gives_turn_away and (look.aids or not event.is_aid)

    def _keep(self, **change: Any) -> None:
        self._has_answered |= "outcome" in change
        self._progress = self._ledger.note(self.exercise.id, **change)

    def _actions_with(self, offer: Offer) -> list[Action]:
        actions, onward = super()._actions_with(offer), self._around.onward
        # In a test, nobody has to find the right answer in order to go on.
        may_leave = self._is_test and not self._awaits_the_answer_that_counts()
        if onward and may_leave and not self.now.is_done and not self.now.waiting:
            actions.append(replace(onward, is_main=False))
        return actions

    def _awaits_the_answer_that_counts(self) -> bool:
        return self._is_test and not (self._has_answered or self._first_mark())

    def _first_mark(self) -> Mark | None:
        return mark_of(self._progress.exercises.get(self.exercise.id), self.exercise)

    def _what_counts(self) -> str:
        mark = self._first_mark()
        if mark is None or mark.is_right is None:
            return ""
        return _(COUNTS_AS_RIGHT if mark.is_right else COUNTS_AS_MISSED)

    def _closer_looks(self) -> list[Action]:
        looks, focus = [], self.look.focus
        if not self._around.leave and any(self.start.taken) and focus in ("table", "no turn"):
            looks.append(Action("cards-won", _("Cards won"), self._show_piles))
        if self.is_about_score and self.state.is_over and (self.now.is_done or focus == "table"):
            looks.append(Action("score-sheet", _("Score sheet"), self._show_sheet))
        return looks

    def _show_piles(self) -> None:
        look = replace(self.look, focus="piles", marked=self.marked())
        self._show_closer(scene=draw.scene_of(self.view(self.state), look))

    def _show_sheet(self) -> None:
        self._show_closer(sheet=score_sheet.of_round(self.state, self.look.names))

    def _show_closer(self, **parts: Any) -> None:
        back = Action("back", _("Back to the table"), self.refresh, is_main=True)
        screen = self.screen()
        status = screen.status if screen.status.tone != "plain" else Status()
        self.display.show(self, replace(screen, status=status, spots=[], actions=[back], **parts))

    def _help(self) -> Action | None:
        """Return the next step of help: a hint, then the cards to look at, then the answer."""
        now, exercise = self.now, self.exercise
        if now.is_done or now.was_shown:
            return None
        if self._awaits_the_answer_that_counts():
            return Action("show-answer", _(NO_IDEA), self.reveal)
        at_start = self.last_chance() is self.start  # hints are written for the first move
        if at_start and now.hints_given < len(exercise.hints):
            return Action("hint", _("Hint"), partial(self._give, self._hint))
        if at_start and exercise.look_at and not now.are_cards_marked:
            return Action("show-cards", _("Show the cards"), partial(self._give, self._mark))
        return Action("show-answer", _("Show the answer"), self.reveal)

    def _give(self, help_: Callable[[], None]) -> None:
        if self.last_chance() is not self.state:
            self.jump(self.last_chance())
        self.now.rule_on_show = ""
        help_()

    def _hint(self) -> None:
        self.now.hints_given += 1
        self._keep(hints=1, step=self.now.hints_given)
        self.refresh()

    def _mark(self) -> None:
        self.now.are_cards_marked = True
        self._keep(hints=1, step=len(self.exercise.hints) + 1)
        self.refresh()

    def _give_away(self) -> None:
        self.now.was_shown = True
        self._keep(hints=1, outcome="shown", rules=self.exercise.tested_rules)
        self.show_answer()
