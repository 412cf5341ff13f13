"""An exercise that is answered by picking cards or pressing a choice."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from cardlab.cards import Card, cards_named_in
from cardlab.course.exercises import wrong_answers
from cardlab.course.exercises.quiz import PICK_GUIDE, Quiz
from cardlab.course.facts.fact import Answer
from cardlab.game import IllegalMove
from cardlab.language import N_, _, say
from cardlab.table.choosers import Chooser
from cardlab.table.controls import Action
from cardlab.table.exercises.controller import ExerciseController
from cardlab.table.notes import Status


class QuizController(ExerciseController):
    exercise: Quiz

    @property
    def is_about_score(self) -> bool:
        return self.exercise.fact.focus == "piles"

    def conclude(self) -> None:
        quiz = self.exercise
        if self.look.aids:
            answer = say(N_("The answer: {answer}"), answer=quiz.label(quiz.answer))
            self.finish(quiz.lesson, answer)
        elif quiz.kind == "pick":
            self.now.chooser = Chooser(quiz.fact.zone)
            self.now.chooser.guide = _(PICK_GUIDE)
        else:
            self.now.chooser.guide = _("Click your answer below.")

    def actions(self) -> list[Action]:
        quiz = self.exercise
        if self.look.aids:
            return super().actions()
        if quiz.kind == "pick":
            return [Action("check", _("Check"), self._check_picks, is_main=True)]
        return [
            Action(f"answer {each}", quiz.label(each), partial(self._answer, each))
            for each in quiz.choices
        ]

    def show_answer(self) -> None:
        """The aids, which would have given the answer away, come on as the cards move."""
        quiz = self.exercise
        is_tally = quiz.fact.focus in ("piles", "totals")
        self.look = replace(self.look, aids=True, focus=quiz.fact.focus if is_tally else "table")
        if quiz.line:
            self.advance(quiz.line[-1])
        else:
            self.jump(self.state)

    def marked(self) -> frozenset[Card]:
        answer = self.exercise.answer
        return answer if self.now.is_done and isinstance(answer, frozenset) else super().marked()

    def suggest(self, answer: Answer) -> None:
        """Do as a click would: give a choice, pick or drop cards, or check having picked none."""
        if not isinstance(answer, frozenset):
            self._answer(answer)
        elif not answer:
            self._check_picks()
        else:
            self.click(next(spot for spot in self.screen().spots if answer & {*spot.cards}))

    def give(self, answer: Answer) -> None:
        """Give a whole answer: a choice, or all the cards that are picked."""
        if not isinstance(answer, frozenset):
            self._answer(answer)
            return
        for spot in self.screen().spots:
            if answer & {*spot.cards}:
                self.now.chooser.click(spot)
        self._check_picks()

    def _answer(self, answer: Answer) -> None:
        if self.exercise.check(answer):
            self._accept()
        else:
            self._reject(
                self.exercise.reasons.get(answer, _("Look again.")),
                wrong_answers.of_choice(answer),
            )

    def _check_picks(self) -> None:
        quiz = self.exercise
        picked = self.now.chooser.cards(quiz.fact.zone)
        card = quiz.mistaken_card(picked)
        if card is None:
            self._accept()
        elif picked or quiz.allows_none:
            self._reject_pick(card, picked)
        else:
            self.now.status = Status(_("You have not picked a card yet."))
            self.refresh()

    def _reject_pick(self, card: Card, picked: Collection[Card]) -> None:
        was_picked = card in picked
        quiz, answer = self.exercise, wrong_answers.of_pick(card, was_picked)
        reason = quiz.reasons.get(frozenset([card]), "")
        if not was_picked and card not in cards_named_in(reason):
            missing = say(N_("You left out the {card}."), card=card)
            self._reject(f"{missing} {reason}".strip(), answer)
        elif reason:
            self._reject(reason, answer)
        elif refusal := quiz.refusal(card):
            self._refuse_pick(refusal, answer)
        else:
            self._reject(say(N_("The {card} is not one of them."), card=card), answer)

    def _refuse_pick(self, refusal: IllegalMove, answer: str) -> None:
        """Where it is not the time for any card, the question's own rules say why."""
        if refusal.rule == "turn":
            self._reject(refusal.reason, answer)
        else:
            self.refuse(refusal, _("Not quite"), answer)
            self.refresh()

    def _accept(self) -> None:
        self.keep_right()
        self.show_answer()

    def _reject(self, reason: str, answer: str) -> None:
        self.keep_wrong(answer, self.exercise.blamed_rules)
        self.now.status = Status(reason, "wrong", _("Not quite"))
        self.refresh()
