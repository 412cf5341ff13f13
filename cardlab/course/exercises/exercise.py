"""This is what every kind of exercise has in common."""

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any

from cardlab.bots.solver import on_a_budget, spend
from cardlab.cards import Card
from cardlab.draw.scene import Look
from cardlab.game import Names, Points, State, View
from cardlab.game.thinking import Thinking, finished
from cardlab.language import _

SAMPLES = 20  # deals on which an exercise with hidden hands must have the same answer
_STEPS_A_SAMPLE = 20


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Exercise(ABC):
    """An exercise is a position with a question, whose answer the engine has proved.

    Its `id` never changes, and its `kind` is "play", "predict", "pick" or "count". The `prompt` and
    the `hints` are for the learner, and `start` is the state in which the question is asked.

    >>> from cardlab import course
    >>> lessons = {lesson.id: lesson for lesson in course.load()}
    >>> exercise = lessons["casino-building"].exercises[0]
    >>> exercise.id, exercise.kind, exercise.start
    ('first-build', 'play', <casino: 2 players, seat 0 to move>)
    >>> "build" in exercise.prompt.lower(), len(exercise.hints) > 0
    (True, True)
    >>> exercise.check(exercise.solution)
    True
    """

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
        """Return one right answer, in the form that `check` takes."""

    @abstractmethod
    def check(self, answer: Any) -> bool:
        """Tell whether an answer is right."""

    @property
    def tested_rules(self) -> tuple[str, ...]:
        """Return the rules that an answer speaks for or against: those of this game alone."""
        return tuple(rule for rule in self.teaches if rule.startswith(f"{self.start.game}/"))

    @property
    def blamed_rules(self) -> tuple[str, ...]:
        """Return the rules that a wrong answer speaks against, unless the engine refuses it."""
        return self.tested_rules

    def view(self, state: State) -> View:
        return state.view(self.seat if self.hidden else None)

    @property
    def look(self) -> Look:
        """Return how the table is shown until the exercise is done."""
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
        finished(self.proof())

    def proof(self) -> Thinking[None]:
        with on_a_budget():
            self._prove()
            if self.hidden:
                yield from self._prove_fair()

    def _prove_fair(self) -> Thinking[None]:
        rng, view, answers = random.Random(0), self.view(self.start), self._right_answers()
        for _sample in range(SAMPLES):
            yield
            spend(_STEPS_A_SAMPLE)
            if replace(self, start=view.sample(rng), line=())._right_answers() != answers:
                raise ValueError(_("The answer depends on cards that the learner cannot see."))

    @abstractmethod
    def _prove(self) -> None: ...

    @abstractmethod
    def _right_answers(self) -> object:
        """Return what the engine finds right at the start."""

    def __repr__(self) -> str:
        return f"<exercise {self.id}>"
