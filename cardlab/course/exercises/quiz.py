"""A quiz asks for a fact: predict a winner, pick cards, or count."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from cardlab.cards import Card, Cards, in_order, read_cards
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.facts.fact import Answer, Asked, Fact
from cardlab.draw import scene_of
from cardlab.draw.scene import Look
from cardlab.game import IllegalMove, State, side_names
from cardlab.language import N_, _, languages, listed, number, say, speaking
from cardlab.records.numbers import read_signed

OR_NONE = N_("If there is none, just click “Check”.")
PICK_GUIDE = N_("Click cards to pick them, then click “Check”.")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Quiz(Exercise):
    """A quiz is an exercise of the kind `predict`, `pick` or `count`."""

    fact: Fact[State]
    subject: str
    answer: Answer
    choices: tuple[Answer, ...]  # none when cards are picked
    reasons: dict[Answer, str]  # for wrong choices, or for single cards

    @property
    def solution(self) -> list[str] | Fraction | int | None:
        """Return the right answer, in the form that `check` takes.

        >>> from cardlab import course
        >>> exercises = (each for lesson in course.load() for each in lesson.exercises)
        >>> type(next(each for each in exercises if each.kind == "pick").solution)
        <class 'list'>
        """
        if isinstance(self.answer, frozenset):
            return [str(card) for card in in_order(self.answer)]
        return self.answer

    @property
    def look(self) -> Look:
        """Return the look without the aids, which would give the answer away."""
        look, focus = super().look, self.fact.focus
        # Once a card has been played, whose turn it is no longer hangs on the dealer.
        events = self.start.events
        is_dealt = any(each.is_deal for each in events)
        is_fresh = is_dealt or not any(hasattr(each, "card") for each in events)
        roles = look.roles or self.fact.dealer or (focus != "table" and is_fresh)
        return replace(look, aids=False, focus=focus, roles=roles)

    @property
    def allows_none(self) -> bool:
        """Tell whether the prompt, in any language, makes an answer of picking no card."""
        for language in languages():
            with speaking(language):
                if re.search(r"(?i)\b{}\b".format(_("none")), self.prompt):
                    return True
        return False

    def check(self, answer: Any) -> bool:
        """Judge cards for `pick`, a number for `count`, and a seat or None (nobody) for `predict`.

        >>> from cardlab import course
        >>> exercises = (each for lesson in course.load() for each in lesson.exercises)
        >>> quiz = next(each for each in exercises if each.kind == "count")
        >>> quiz.check(quiz.solution), quiz.check(quiz.solution + 1)
        (True, False)
        """
        try:
            if self.kind == "pick":
                return isinstance(answer, Iterable) and self.answer == set(read_cards(answer))
            if self.kind == "count" and isinstance(answer, str):
                return self.answer == read_signed(answer)
        except ValueError:
            return False
        return bool(self.answer == answer)

    def label(self, answer: Answer) -> str:
        if isinstance(answer, frozenset):
            return listed(in_order(answer)) or _("none")
        if answer is None:
            return _("Nobody")
        if self.kind == "count":
            return number(answer)
        sides = self._asked.sides if self.fact.of_sides else len(self.names)
        return side_names(self.names, sides)[int(answer)]

    def pickable_cards(self) -> Cards:
        spots = scene_of(self.view(self.start), self.look).spots
        cards = {card for spot in spots if spot.zone == self.fact.zone for card in spot.cards}
        return in_order(cards)

    def is_one_of_them(self, card: Card) -> bool:
        return isinstance(self.answer, frozenset) and card in self.answer

    def mistaken_card(self, picked: Iterable[Card]) -> Card | None:
        """Return a card that was picked wrongly, or else one that was left out."""
        right = self.answer if isinstance(self.answer, frozenset) else frozenset()
        chosen = frozenset(picked)
        return min(chosen - right or right - chosen, default=None)

    def refusal(self, card: Card) -> IllegalMove | None:
        """Return the engine's own word against a card, where the question is what may be played."""
        try:
            if self.fact.tries:
                self.start.play(self.fact.tries(card))
        except IllegalMove as refusal:
            return refusal
        return None

    @property
    def _asked(self) -> Asked[State]:
        return Asked(self.start, self.seat, self.subject, self.totals)

    def _right_answers(self) -> Answer:
        return self.fact.answer(self._asked)

    def _prove(self) -> None:
        if (found := self._right_answers()) != self.answer:
            problem = N_("The stated answer is {stated}, but the engine finds {found}.")
            raise ValueError(say(problem, stated=self.label(self.answer), found=self.label(found)))
        if self.kind != "pick":
            wrong = set(self.choices) - {self.answer}
            if self.answer not in self.choices or not wrong:
                raise ValueError(_("The choices need the right answer and a wrong one."))
            if self.reasons.keys() - wrong:
                raise ValueError(_("Each “if” line must name one of the wrong choices."))
