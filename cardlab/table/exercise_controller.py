"""The table as an exercise: help in steps, a verdict, and another try."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

from cardlab import draw
from cardlab.cards import Card
from cardlab.course import score_sheet
from cardlab.course.exercises.exercise import Exercise
from cardlab.game import Event, IllegalMove, RoundEnded, State, View
from cardlab.hearts.engine.events import Cancelled, KittyTaken, TrickWon
from cardlab.language import N_, _, say
from cardlab.learner.marks import Mark, mark_of
from cardlab.learner.progress import Ledger, ScratchLedger
from cardlab.table.choosers import Offer
from cardlab.table.controller import Controller
from cardlab.table.screen import Action, Display, Status, problem_note

NO_IDEA = N_("I don't know")
COUNTS_AS_RIGHT = N_("In your result, this question is right.")
COUNTS_AS_MISSED = N_("In your result, this question is missed. More tries are for practice.")


class ExerciseController(Controller):
    def __init__(
        self,
        exercise: Exercise,
        table: Display,
        ledger: Ledger,
        onward: Action | None = None,
        leave: Action | None = None,
    ) -> None:
        """In a replay, `onward` is offered once the exercise is done, and `leave` all along."""
        self._exercise, self._onward, self._leave = exercise, onward, leave
        self._ledger = ledger
        self._is_test = exercise.is_test and not isinstance(ledger, ScratchLedger)
        self._has_answered = False  # known even where progress cannot be kept
        super().__init__(table, exercise.start, exercise.look)
        self.restart()

    @abstractmethod
    def show_answer(self) -> None: ...

    def prompt(self) -> str:
        return self._exercise.prompt

    def view(self, state: State) -> View:
        return self._exercise.view(state)

    def tell(self, events: Iterable[Event]) -> str:
        if self.look.focus in ("no cards", "piles", "totals"):
            return ""  # what happened is the question
        if not self.look.terms:
            return super().tell(event for event in events if event.is_routine)
        untold: tuple[type[Event], ...] = () if self.look.aids else (Cancelled,)
        if self.look.focus == "no turn":
            untold += (TrickWon, KittyTaken)  # their player is the next to move
        if not self.is_about_score:
            untold += (RoundEnded,)  # of a scrap of a round, whose score would only distract
        return super().tell(event for event in events if not isinstance(event, untold))

    @property
    @abstractmethod
    def is_about_score(self) -> bool: ...

    def keep(self, **change: Any) -> None:
        self._has_answered |= "outcome" in change
        self._progress = self._ledger.note(self._exercise.id, **change)

    def keep_right(self) -> None:
        self.keep(solved=True, attempts=1, outcome="right", rules=self._exercise.tested_rules)

    def keep_wrong(self, answer: str, rules: Sequence[str]) -> None:
        self.keep(attempts=1, mistakes=rules, wrong=[answer], outcome="wrong", rules=rules)

    def refuse(self, refusal: IllegalMove, heading: str, answer: str) -> None:
        self.keep_wrong(answer, [f"{self.state.game}/{refusal.rule}"])
        super().refuse(refusal, heading, answer)

    def comment(self, state: State) -> str:
        return self._exercise.comments.get(state, "")

    def restart(self) -> None:
        self._hints_given = 0
        self.is_done = self.was_shown = self._cards_shown = False
        self.look = self._exercise.look
        self._progress = self._ledger.load()
        super().restart()

    def closing_words(self) -> str:
        return self._exercise.lesson

    def finish(self, answer: str = "") -> None:
        self.is_done = True
        lesson, told = self.closing_words(), self.status.text
        if self.was_shown:
            self.status = Status(lesson, "shown", answer or _("That was the answer"), told)
        else:
            self.status = Status(lesson, "right", _("Right!"), told)

    def actions(self) -> list[Action]:
        if self.is_done and self._onward:
            return [self._onward]
        if self.is_done and self.was_shown:
            return [Action(_("Try it yourself"), self.restart, is_main=True, role="restart")]
        return []

    def tools(self) -> list[Action]:
        usual = [*super().tools(), *filter(None, [self._leave]), *self._closer_looks()]
        if self.is_done or self.was_shown:
            return usual
        if self._awaits_the_answer_that_counts():
            return [*usual, Action(_(NO_IDEA), self.reveal, role="help")]
        at_start = self.last_chance() is self.start  # hints are written for the first move
        if at_start and self._hints_given < len(self._exercise.hints):
            label, give = _("Hint"), self._hint
        elif at_start and self._exercise.look_at and not self._cards_shown:
            label, give = _("Show the cards"), self._mark
        else:
            label, give = _("Show the answer"), self._give_away
        return [*usual, Action(label, partial(self._help, give), role="help")]

    def reveal(self) -> None:
        self._help(self._give_away)

    def last_chance(self) -> State:
        """The latest position from which the exercise can be solved."""
        return self.state

    def note(self) -> str:
        lines = [*self._exercise.hints[: self._hints_given]] * self._is_open
        if self.marked() and self._is_open:
            lines.append(_("Look at the cards with a blue edge."))
        note = "".join(f'<p class="cardlab-hint">{escape(line)}</p>' for line in lines)
        if self._exercise.totals and self.look.focus != "totals":
            note += score_sheet.standings(self._exercise.totals, self.look.names)
        if problem := self._progress.problem:
            note += problem_note(problem)
        elif self._is_test:
            note += self._what_counts()
        elif self._is_open and not note and self._progress.solved([self._exercise.id]):
            note = '<p class="cardlab-before">{}</p>'.format(
                escape(_("You have solved this before."))
            )
        if self._progress.name:  # at a shared computer, it may be someone else's
            whose = say(N_("Learner: {name}"), name=self._progress.name)
            note += f'<small class="cardlab-whose">{escape(whose)}</small>'
        return note

    def marked(self) -> frozenset[Card]:
        return self._exercise.look_at if self._cards_shown and self._is_open else frozenset()

    @property
    def _is_open(self) -> bool:
        return self.state is self.start and not self.is_done

    def _actions_with(self, offer: Offer) -> list[Action]:
        """In a test, nobody has to find the right answer in order to go on."""
        actions = super()._actions_with(offer)
        may_leave = self._is_test and not self._awaits_the_answer_that_counts()
        if self._onward and may_leave and not self.is_done and not self.waiting:
            actions.append(replace(self._onward, is_main=False))
        return actions

    def _awaits_the_answer_that_counts(self) -> bool:
        return self._is_test and not (self._has_answered or self._first_mark())

    def _first_mark(self) -> Mark | None:
        return mark_of(self._progress.exercises.get(self._exercise.id), self._exercise)

    def _what_counts(self) -> str:
        mark = self._first_mark()
        if mark is None or mark.is_right is None:
            return ""
        return f"<p>{escape(_(COUNTS_AS_RIGHT if mark.is_right else COUNTS_AS_MISSED))}</p>"

    def _closer_looks(self) -> list[Action]:
        looks = []
        if not self._leave and any(self.start.taken) and self.look.focus in ("table", "no turn"):
            looks.append(Action(_("Cards won"), self._show_piles))
        is_settled = self.is_done or self.look.focus == "table"
        if self.is_about_score and self.state.is_over and is_settled:
            looks.append(Action(_("Score sheet"), self._show_sheet))
        return looks

    def _show_piles(self) -> None:
        look = replace(self.look, focus="piles", marked=self.marked())
        self._show_aside(scene=draw.scene_of(self.view(self.state), look))

    def _show_sheet(self) -> None:
        self._show_aside(sheet=score_sheet.of_round(self.state, self.look.names))

    def _show_aside(self, **parts: Any) -> None:
        back = Action(_("Back to the table"), self.refresh, is_main=True)
        screen = self._screen()
        status = screen.status if screen.status.tone != "plain" else Status()
        self.table.show(replace(screen, status=status, spots=[], actions=[back], **parts))

    def _help(self, give: Callable[[], None]) -> None:
        if self.last_chance() is not self.state:
            self.jump(self.last_chance())
        self._rule = ""
        give()

    def _hint(self) -> None:
        self._hints_given += 1
        self.keep(hints=1, step=self._hints_given)
        self.refresh()

    def _mark(self) -> None:
        self._cards_shown = True
        self.keep(hints=1, step=len(self._exercise.hints) + 1)
        self.refresh()

    def _give_away(self) -> None:
        self.was_shown = True
        self.keep(hints=1, outcome="shown", rules=self._exercise.tested_rules)
        self.show_answer()
