"""A `Game` holds all of one game as one value."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from cardlab.game.rules import Rules as AnyRules

if TYPE_CHECKING:
    from cardlab.bots.protocol import Bots
    from cardlab.coach.habits.protocol import HabitNames
    from cardlab.coach.protocol import Coaching
    from cardlab.coach.puzzles.protocol import Puzzles
    from cardlab.course.labs.protocol import Checks
    from cardlab.course.protocol import Teaching
    from cardlab.draw.protocol import Scenes
    from cardlab.game.state import Move, State, View
    from cardlab.pages.protocol import Paper, Reference
    from cardlab.records.protocol import Notation
    from cardlab.records.rows.protocol import Effects
    from cardlab.table.protocol import Choosers, Editing
    from cardlab.table.real.referee.protocol import Refereeing
    from cardlab.table.real.scores.protocol import Scorekeeping

R = TypeVar("R", bound=AnyRules)
S = TypeVar("S", bound="State")
V = TypeVar("V", bound="View")
M = TypeVar("M", bound="Move")


@dataclass(frozen=True, kw_only=True)
class Game(Generic[R, S, V, M]):
    """This names a game's engine, and what each shared part needs to know of it.

    The parts are given as functions, so that each is imported only when it is first used. A part
    that is left out is not offered for that game.
    """

    Rules: type[R]
    deal: Callable[..., S]
    position: Callable[..., S]
    winners: Callable[[Sequence[Any], R], list[int]]
    view_of: Callable[[S, int | None], V]  # what a seat may know; with no seat, everything

    scenes: Callable[[], Scenes[V]]
    notation: Callable[[], Notation[R, S]]
    bots: Callable[[], Bots[V]]
    teaching: Callable[[], Teaching[R, S]]
    choosers: Callable[[], Choosers[S]]
    coaching: Callable[[], Coaching[V, M]] | None = None
    habits: Callable[[], HabitNames] | None = None
    puzzles: Callable[[], Puzzles[S, M]] | None = None
    effects: Callable[[], Effects[S]] | None = None
    lab_checks: Callable[[], Checks] | None = None
    editing: Callable[[], Editing[R]] | None = None
    refereeing: Callable[[], Refereeing] | None = None
    scorekeeping: Callable[[], Scorekeeping] | None = None
    reference: Callable[[], Reference[R]] | None = None
    paper: Callable[[], Paper[R, S, V]] | None = None

    @property
    def name(self) -> str:
        return self.Rules.game

    @property
    def title(self) -> str:
        return self.Rules.title


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
