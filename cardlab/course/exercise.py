"""What every kind of exercise has."""

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Self

from cardlab.cards import Card
from cardlab.game import Names, State, View
from cardlab.language import _

SAMPLES = 20  # deals on which an exercise with hidden hands must have the same answer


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

    @property
    @abstractmethod
    def solution(self) -> Any:
        """One right answer."""

    @abstractmethod
    def check(self, answer: Any) -> bool:
        """Whether an answer is right."""

    def view(self, state: State) -> View:
        return state.view(self.seat if self.hidden else None)

    def prove(self) -> None:
        """Raise `ValueError` unless the exercise can be solved, can be failed, and is fair."""
        self._prove()
        if self.hidden:
            rng, view, answers = random.Random(0), self.view(self.start), self._right_answers()
            for _sample in range(SAMPLES):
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
