"""The referee asks for a fact only if its ruling turns on it, and assumes none.

A ruling is a function that may ask for any fact. `settle` runs it with every answer to each
question that nobody has answered yet. Where all answers lead to one ruling, nothing is asked.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

from cardlab.game import default_names
from cardlab.language import N_, _, say

T = TypeVar("T")


@dataclass(frozen=True)
class Question:
    """Its key says which fact it is about. It is worded when it is shown, in any language."""

    key: Hashable
    template: str = field(default="", compare=False)
    facts: Mapping[str, object] = field(default_factory=dict, compare=False)
    answers: Sequence[int] = field(default=(), compare=False)
    label: Callable[[int], str] = field(default=str, compare=False)  # of an answer

    @property
    def text(self) -> str:
        return say(self.template, **self.facts)


@dataclass(frozen=True)
class Player:
    """Nobody has given names, so a player is called by their seat."""

    seat: int

    @property
    def label(self) -> str:
        return default_names(self.seat + 1)[self.seat]


Told: TypeAlias = Mapping[Question, int]
Ask: TypeAlias = Callable[[Question], int]

PLAYERS = Question("players")


def yes_or_no(key: Hashable, template: str, **facts: object) -> Question:
    return Question(key, template, facts, (True, False), lambda yes: _("Yes") if yes else _("No"))


def how_many_play(counts: Sequence[int]) -> Question:
    return Question(PLAYERS.key, N_("How many are playing?"), answers=counts)


@dataclass(frozen=True)
class Fork(Generic[T]):
    """The ruling turns on a question. `branches` has what follows from each possible answer."""

    question: Question
    branches: "Mapping[int, T | Fork[T]]"


class Impossible(ValueError):
    """No round can have come to this."""


class _Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


def settle(rule: Callable[[Ask], T], told: Told) -> T | Fork[T]:
    """Return the ruling, or else the first question that it turns on.

    >>> rain, cold = yes_or_no("rain", "Does it rain?"), yes_or_no("cold", "Is it cold?")
    >>> def needs_a_coat(ask):
    ...     return ask(rain) | ask(cold)
    >>> settle(needs_a_coat, {cold: True})
    True
    >>> settle(needs_a_coat, {cold: False}).question.text
    'Does it rain?'
    """

    def ask(question: Question) -> int:
        if question not in told:
            raise _Unanswered(question)
        return told[question]

    try:
        return rule(ask)
    except _Unanswered as unanswered:
        question = unanswered.question
    branches: dict[int, T | Fork[T]] = {}
    impossible = Impossible()
    for answer in question.answers:
        try:
            branches[answer] = settle(rule, {**told, question: answer})
        except Impossible as error:
            impossible = error
    if not branches:
        raise impossible
    first, *others = branches.values()
    return first if all(each == first for each in others) else Fork(question, branches)
