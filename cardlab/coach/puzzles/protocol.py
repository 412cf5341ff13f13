"""What the puzzles need to know of a game."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from cardlab.cards import Card
from cardlab.coach.puzzles.recipe import Topic
from cardlab.game import GAMES, Move, State
from cardlab.language import N_, say

S = TypeVar("S", bound=State)
M = TypeVar("M", bound=Move)


class Puzzles(Protocol[S, M]):
    """The puzzles need this. It does not depend on `Coaching`."""

    @property
    def TOPICS(self) -> Mapping[str, Topic[S]]:
        """These rules and tips have puzzles, like `points`, in the order of the course."""

    @property
    def RULE_UNDER_TIP(self) -> Mapping[str, str]:
        """A tip with no puzzles of its own is asked through the rule that it rests on."""

    def tempting_moves(self, state: S) -> Sequence[M]:
        """Return the legal moves, with the one that tempts a learner most in front."""

    def card_of(self, move: M) -> Card | None:
        """Return the card that the move plays, if it plays one."""

    def in_words(self, move: M) -> str:
        """Return the move as a puzzle quotes it."""


def puzzles_of(game: str) -> Puzzles[Any, Any]:
    """Return a game's puzzles. Raise `ValueError` if it has none."""
    if not (puzzles := GAMES[game].puzzles):
        raise ValueError(say(N_("There are no puzzles for {game}."), game=GAMES[game].title))
    return puzzles()
