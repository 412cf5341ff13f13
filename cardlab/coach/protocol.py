"""What the coach needs to know of a game."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, TypeVar

from cardlab.cards import Rank
from cardlab.coach.reasoner import Reasoner
from cardlab.game import GAMES, Move, Names, View
from cardlab.language import N_, say

V_contra = TypeVar("V_contra", bound=View, contravariant=True)
M_contra = TypeVar("M_contra", bound=Move, contravariant=True)


class Coaching(Protocol[V_contra, M_contra]):
    """Hints, reviews and the tracker need this. The game's bots must have a search too."""

    @property
    def SMALLEST_MISTAKE(self) -> float:
        """A move that loses fewer points than this is never called a mistake."""

    @property
    def EFFORT(self) -> float:
        """A hint takes so many times the expert's search, to tell a small difference from none."""

    @property
    def TRACKED_RANKS(self) -> Sequence[Rank]:
        """These are the tracker's columns, from the left."""

    def tracked_facts(self, view: V_contra, names: Names) -> Iterable[tuple[str, str]]:
        """Return a title and a text for each thing that the tracker tells below its grid."""

    def reasoner_for(self, view: V_contra) -> Reasoner:
        """Return what finds the reasons for and against the moves of the player to move."""

    def advice(self, move: M_contra) -> str:
        """Return a sentence that tells the learner to make the move: “Play the Q♠.”"""

    def doing(self, move: M_contra) -> str:
        """Return the move as a sentence's subject, with all its cards: “playing the Q♠”."""


def coaching_of(game: str) -> Coaching[Any, Any]:
    """Return a game's coaching. Raise `ValueError` if it has none."""
    if not (coaching := GAMES[game].coaching):
        problem = N_("{game} has no coach, so there are no hints or reviews for it.")
        raise ValueError(say(problem, game=GAMES[game].title))
    return coaching()
