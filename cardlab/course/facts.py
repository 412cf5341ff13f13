"""The questions of fact that an exercise can ask, each answered by the engine."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, TypeAlias

from cardlab.cards import Card
from cardlab.casino.moves import Capture, MakeBuild
from cardlab.draw.scene import Zone
from cardlab.game import State, first_of
from cardlab.hearts.events import TrickDied, TrickWon
from cardlab.hearts.tricks import contenders
from cardlab.language import _
from cardlab.solver import Search

Answer: TypeAlias = frozenset[Card] | Fraction | int | None


@dataclass(frozen=True)
class Fact:
    game: str
    kind: Literal["predict", "pick", "count"]
    answer: Callable[[Any], Answer]  # of a state of that game
    zone: Zone = "hand"  # where the cards to pick lie


def _certain(state: State, measure: Callable[[TrickWon | None], Answer]) -> Answer:
    """Something about the trick under way, which must not hang on how the rest of it is played."""

    def is_over(step: State) -> bool | None:
        ended = first_of(TrickWon, step.events) or first_of(TrickDied, step.events)
        return True if ended and step is not state else None

    answers = {measure(first_of(TrickWon, end.events)) for end in Search(0, is_over).endings(state)}
    if len(answers) != 1:
        raise ValueError(_("The answer depends on which cards the players choose."))
    return answers.pop()


def _moves(state: State, kind: type[Any]) -> list[Any]:
    steps = Search(0, lambda _state: None).successors(state)
    return [step.move for step in steps if isinstance(step.move, kind)]


FACTS = {
    "winner": Fact(
        "hearts", "predict", lambda state: _certain(state, lambda won: won.seat if won else None)
    ),
    "points": Fact(
        "hearts", "count", lambda state: _certain(state, lambda won: won.points if won else 0)
    ),
    "playable": Fact("hearts", "pick", lambda state: frozenset(_moves(state, Card))),
    "can win": Fact("hearts", "pick", lambda state: frozenset(contenders(state.layer)), "table"),
    "can capture": Fact(
        "casino", "pick", lambda state: frozenset(move.card for move in _moves(state, Capture))
    ),
    "can build": Fact(
        "casino", "pick", lambda state: frozenset(move.card for move in _moves(state, MakeBuild))
    ),
    "most cards": Fact(
        "casino",
        "count",
        lambda state: max((len(move.targets) for move in _moves(state, Capture)), default=0),
    ),
}
