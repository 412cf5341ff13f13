"""A game tells the coach what it needs through these two protocols."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from cardlab.cards import Card, Rank
from cardlab.game import GAMES, Move, Names, State, View
from cardlab.language import N_, say

if TYPE_CHECKING:
    from cardlab.coach.puzzles.recipe import Topic
    from cardlab.coach.reasoner import Reasoner

V_contra = TypeVar("V_contra", bound=View, contravariant=True)
M_contra = TypeVar("M_contra", bound=Move, contravariant=True)
S = TypeVar("S", bound=State)
M = TypeVar("M", bound=Move)


class Coaching(Protocol[V_contra, M_contra]):
    """Hints, reviews and the tracker need this. The game's bots must have a search too."""

    @property
    def SMALLEST_MISTAKE(self) -> float:
        """A move that loses fewer points than this is never called a mistake."""

    @property
    def TRACKED_RANKS(self) -> Sequence[Rank]:
        """These are the tracker's columns, from the left."""

    def tracked_facts(self, view: V_contra, names: Names) -> Iterable[tuple[str, str]]:
        """Return a title and a text for each thing that the tracker tells below its grid."""

    def reasoner_for(self, view: V_contra) -> "Reasoner":
        """Return what finds the reasons for and against the moves of the player to move."""

    def advice(self, move: M_contra) -> str:
        """Return a sentence that tells the learner to make the move: “Play the Q♠.”"""

    def doing(self, move: M_contra) -> str:
        """Return the move as a sentence's subject, with all its cards: “playing the Q♠”."""


class Puzzles(Protocol[S, M]):
    """The puzzles need this. It does not depend on `Coaching`."""

    @property
    def TOPICS(self) -> Mapping[str, "Topic[S]"]:
        """These are the rules that have puzzles, like `points`, in the order of the course."""

    @property
    def RULE_UNDER_TIP(self) -> Mapping[str, str]:
        """A tip has no puzzles of its own, and is asked through the rule that it rests on."""

    def tempting_moves(self, state: S) -> Sequence[M]:
        """Return the legal moves, with the one that tempts a learner most in front."""

    def card_of(self, move: M) -> Card | None:
        """Return the card that the move plays, if it plays one."""

    def in_words(self, move: M) -> str:
        """Return the move as a puzzle quotes it."""


def coaching_of(game: str) -> Coaching[Any, Any]:
    """Return a game's coaching. Raise `ValueError` if it has none."""
    if not (coaching := GAMES[game].coaching):
        problem = N_("{game} has no coach, so there are no hints or reviews for it.")
        raise ValueError(say(problem, game=GAMES[game].title))
    return coaching()


def puzzles_of(game: str) -> Puzzles[Any, Any]:
    """Return a game's puzzles. Raise `ValueError` if it has none."""
    if not (puzzles := GAMES[game].puzzles):
        raise ValueError(say(N_("There are no puzzles for {game}."), game=GAMES[game].title))
    return puzzles()
