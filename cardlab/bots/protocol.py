"""This is what the bots need to know of a game."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeAlias, TypeVar

from cardlab.bots.appraisal import Appraisal
from cardlab.bots.stakes import Stakes
from cardlab.game import Move, View
from cardlab.game.thinking import Thinking

V = TypeVar("V", bound=View, contravariant=True)

Policy: TypeAlias = Callable[[V, random.Random], Move]
# It is also given moves that it must not overlook, and its effort as a share of the usual one.
Appraiser: TypeAlias = Callable[[V, random.Random, Sequence[Move], float], Thinking[Appraisal]]


class Bots(Protocol[V]):
    """This is how a game is played well. Every game has a random bot without any of this."""

    @property
    def policies(self) -> Mapping[str, Policy[V]]:
        """Give the way in which each level chooses: any of "random", "beginner" and "club"."""

    @property
    def appraise(self) -> Appraiser[V] | None:
        """Give the search that says what each move is worth. The expert and the coach need it."""

    @property
    def stakes_of(self) -> Callable[[V], Thinking[Stakes | None]] | None:
        """Give the function that says whether the whole game hangs on a move."""


@dataclass(frozen=True)
class SimpleBots(Generic[V]):
    """These are the bots of a game with no search. `SimpleBots()` offers the random bot alone."""

    policies: Mapping[str, Policy[V]] = field(default_factory=dict)
    appraise: None = None
    stakes_of: None = None
