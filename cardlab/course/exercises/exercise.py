"""What every kind of exercise has."""

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Self

from cardlab.bots.solver import on_a_budget, spend
from cardlab.cards import Card
from cardlab.draw.scene import Look
from cardlab.game import Names, Points, State, View
from cardlab.language import _

SAMPLES = 20  # deals on which an exercise with hidden hands must have the same answer
_STEPS_A_SAMPLE = 20


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Exercise(ABC):
    id: str
    kind: str
    prompt: str
    hints: tuple[str, ...]
    start: State
    line: tuple[State, ...]  # the record's states after `start`
    seat: int
    names: Names
    hidden: bool
    look_at: frozenset[Card]
    lesson: str  # what to tell the learner once it is solved
    comments: dict[State, str]
    teaches: tuple[str, ...] = ()  # the rules against which a wrong answer counts
    totals: tuple[Points, ...] = ()  # of the game
    has_aids: bool = True  # False where it is played as at a real table
    is_test: bool = False  # only the first answer counts, and help comes after it
    has_terms: bool = True  # False where the words of the game have not been taught yet
    task_line: int = 0  # in its file, of the goal or the fact

    @property
    @abstractmethod
    def solution(self) -> Any:
        """One right answer."""

    @abstractmethod
    def check(self, answer: Any) -> bool:
        """Whether an answer is right."""

    @property
    def tested_rules(self) -> tuple[str, ...]:
        """Those that an answer speaks for or against. A lesson may teach both games."""
        return tuple(rule for rule in self.teaches if rule.startswith(f"{self.start.game}/"))

    @property
    def blamed_rules(self) -> tuple[str, ...]:
        """Those that a wrong answer speaks against, unless the engine refuses it."""
        return self.tested_rules

    def view(self, state: State) -> View:
        return state.view(self.seat if self.hidden else None)

    @property
    def look(self) -> Look:
        """How the table is shown until the exercise is done."""
        has_partner = self.start.rules.sides(len(self.names)) < len(self.names)
        return Look(
            self.names,
            self.seat,
            aids=self.has_aids,
            terms=self.has_terms,
            roles=has_partner,
            totals=self.totals,
        )

    def prove(self) -> None:
        """Raise `ValueError` unless the exercise can be solved, can be failed, and is fair."""
        with on_a_budget():
            self._prove()
            if self.hidden:
                self._prove_fair()

    def _prove_fair(self) -> None:
        rng, view, answers = random.Random(0), self.view(self.start), self._right_answers()
        for _sample in range(SAMPLES):
            spend(_STEPS_A_SAMPLE)
            if self._dealt(view.sample(rng))._right_answers() != answers:
                raise ValueError(_("The answer depends on cards that the learner cannot see."))

    def _dealt(self, start: State) -> Self:
        return replace(self, start=start, line=())

    @abstractmethod
    def _prove(self) -> None: ...

    @abstractmethod
    def _right_answers(self) -> object:
        """What the engine finds right at the start."""

    def __repr__(self) -> str:
        return f"<exercise {self.id}>"
