"""The table as an exercise: help in steps, a verdict, and another try."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from html import escape

from cardlab.course.challenge import Challenge
from cardlab.course.exercise import Exercise
from cardlab.course.facts import Answer
from cardlab.course.quiz import Quiz
from cardlab.draw.scene import Look
from cardlab.game import Event, RoundEnded, State, View
from cardlab.language import N_, _, say
from cardlab.publish.picture import still
from cardlab.widgets.choosers import Chooser
from cardlab.widgets.controller import Controller
from cardlab.widgets.screen import Action, Status
from cardlab.widgets.table import Table


class ExerciseController(Controller):
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise
        super().__init__(
            Table(still(exercise)), exercise.start, Look(exercise.names, exercise.seat)
        )
        self.restart()

    @abstractmethod
    def show_answer(self) -> None: ...

    def prompt(self) -> str:
        return self._exercise.prompt

    def view(self, state: State) -> View:
        return self._exercise.view(state)

    def tell(self, events: Iterable[Event]) -> str:
        # An exercise is a scrap of a round, and its score would only distract.
        return super().tell(event for event in events if not isinstance(event, RoundEnded))

    def comment(self, state: State) -> str:
        return self._exercise.comments.get(state, "")

    def restart(self) -> None:
        self._hints_given = 0
        self.is_done = self.was_shown = False
        self.look = replace(self.look, marked=frozenset(), aids=self._exercise.kind == "play")
        super().restart()

    def finish(self, answer: str = "") -> None:
        self.is_done = True
        self.look = replace(self.look, marked=frozenset())
        lesson, told = self._exercise.lesson, self.status.text
        if self.was_shown:
            self.status = Status(lesson, "shown", answer or _("That was the answer"), told)
        else:
            self.status = Status(lesson, "right", _("Right!"), told)

    def actions(self) -> list[Action]:
        if self.is_done and self.was_shown:
            return [Action(_("Try it yourself"), self.restart, is_main=True)]
        return []

    def tools(self) -> list[Action]:
        if self.is_done or self.was_shown:
            return super().tools()
        if self._hints_given < len(self._exercise.hints):
            help_ = Action(_("Hint"), self._hint)
        elif self._exercise.look_at and not self.look.marked:
            help_ = Action(_("Show the cards"), self._mark)
        else:
            help_ = Action(_("Show the answer"), self._give_away)
        return [*super().tools(), help_]

    def note(self) -> str:
        hints = [] if self.is_done else [*self._exercise.hints[: self._hints_given]]
        if self.look.marked:
            hints.append(_("Look at the cards with a blue edge."))
        return "".join(f'<p class="cardlab-hint">{escape(hint)}</p>' for hint in hints)

    def _hint(self) -> None:
        self._hints_given += 1
        self._refresh_help()

    def _mark(self) -> None:
        self.look = replace(self.look, marked=self._exercise.look_at)
        self._refresh_help()

    def _refresh_help(self) -> None:
        self._rule = ""
        self.refresh()

    def _give_away(self) -> None:
        self.was_shown = True
        self.show_answer()


class ChallengeController(ExerciseController):
    _exercise: Challenge

    def answered(self, state: State) -> State:
        return self._exercise.answered(state)

    def conclude(self) -> None:
        verdict, slip = self._exercise.verdict(self.state), self._exercise.slip(self.state)
        if verdict is None:
            super().conclude()
        elif verdict or not slip:
            self.finish()
        else:
            reason = self._exercise.reason(slip) or _("That is allowed, but it misses the goal.")
            self.status = Status(reason, "wrong", _("Not quite"), self.status.text)

    def actions(self) -> list[Action]:
        if self._exercise.verdict(self.state) is False:
            return [Action(_("Try again"), partial(self.jump, self._last_chance()), is_main=True)]
        return super().actions()

    def show_answer(self) -> None:
        self.jump(self._last_chance())
        self.advance(self._exercise.solved(self.state))

    def _last_chance(self) -> State:
        """The latest position from which the goal can be reached."""
        slip = self._exercise.slip(self.state)
        return slip.previous if slip and slip.previous else self.state


class QuizController(ExerciseController):
    _exercise: Quiz

    def answered(self, state: State) -> State:
        return state

    def conclude(self) -> None:
        quiz = self._exercise
        if self.look.aids:
            self.finish(say(N_("The answer: {answer}"), answer=quiz.label(quiz.answer)))
        elif quiz.kind == "pick":
            self.chooser = Chooser(quiz.fact.zone)
            self.chooser.guide = _("Click cards to pick them, then click “Check”.")
        else:
            self.chooser.guide = _("Click your answer below.")

    def actions(self) -> list[Action]:
        quiz = self._exercise
        if self.look.aids:
            return super().actions()
        if quiz.kind == "pick":
            return [Action(_("Check"), self._check_picks, is_main=True)]
        return [Action(quiz.label(each), partial(self._answer, each)) for each in quiz.choices]

    def show_answer(self) -> None:
        """The aids, which would have given the answer away, come on as the cards move."""
        quiz = self._exercise
        self.look = replace(self.look, aids=True)
        self.advance(quiz.line[-1] if quiz.line else self.state)

    def finish(self, answer: str = "") -> None:
        super().finish(answer)
        if isinstance(self._exercise.answer, frozenset):
            self.look = replace(self.look, marked=self._exercise.answer)

    def note(self) -> str:
        return "" if self.is_done else super().note()

    def _answer(self, answer: Answer) -> None:
        if self._exercise.check(answer):
            self.show_answer()
        else:
            self._reject(self._exercise.reasons.get(answer, _("Look again.")))

    def _check_picks(self) -> None:
        quiz = self._exercise
        picked = self.chooser.cards(quiz.fact.zone)
        card = quiz.mistaken_card(picked)
        if card is None:
            self.show_answer()
        elif not picked:
            self.status = Status(_("You have not picked a card yet."))
            self.refresh()
        elif reason := quiz.reasons.get(frozenset([card])):
            self._reject(reason)
        elif card not in picked:
            self._reject(_("Those are right, but there are more."))
        elif refusal := quiz.refusal(card):
            self.refuse(refusal, _("Not quite"))
            self.refresh()
        else:
            self._reject(say(N_("The {card} is not one of them."), card=card))

    def _reject(self, reason: str) -> None:
        self.status = Status(reason, "wrong", _("Not quite"))
        self.refresh()
