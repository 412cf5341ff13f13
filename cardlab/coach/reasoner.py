"""A reasoner finds what speaks for and against the moves of one position."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any

from cardlab.bots.appraisal import Details
from cardlab.bots.stakes import stakes_of
from cardlab.coach.reason import Catalogue, Reason
from cardlab.game import Move, View
from cardlab.game.ending import Fate
from cardlab.language import N_


@dataclass(frozen=True)
class Reasoner:
    """A reasoner holds the catalogues that suit one position."""

    merits: list[Catalogue[Any]]
    drawbacks: list[Catalogue[Any, Any]]
    subject: Callable[[Any], object]  # a move, as the catalogues look at it
    subjects: dict[Move, Any]  # of the moves to compare with, where they can be listed
    is_in_parts: bool = False  # whether each card of a move may have a reason of its own
    of_the_score: Catalogue[Any, Any] = field(default_factory=Catalogue)  # drawbacks
    score_lesson: str | None = None  # it teaches how the totals bear on a move
    # These read the details of play-outs: what a move sets out for, and why it lost to another.
    aim: Callable[[Details], Reason | None] = lambda _own: None
    cause: Callable[[Details, Details], Reason | None] = lambda _worse, _better: None

    def reasons_for(self, move: Move) -> Iterator[Reason]:
        rivals = [(subject,) for other, subject in self.subjects.items() if other != move]
        own = (self._subject_of(move),)
        return chain.from_iterable(each.reasons_for(own, rivals) for each in self.merits)

    def drawbacks_of(self, move: Move, better: Move) -> Iterator[Reason]:
        pair = self._subject_of(move), self._subject_of(better)
        return chain.from_iterable(each.reasons_for(pair, [pair[::-1]]) for each in self.drawbacks)

    def score_drawback_of(self, move: Move, better: Move) -> Reason | None:
        """Return what the totals have against a move."""
        pair = self._subject_of(move), self._subject_of(better)
        text = N_("The whole game counts, not just this round.")
        in_general = Reason("the-score", self.score_lesson, text, {}) if self.score_lesson else None
        return next(self.of_the_score.reasons_for(pair, [pair[::-1]]), in_general)

    def vagueness(self, reason: Reason) -> int:
        """Return the place of the reason's kind among the merits. The clearest has 0."""
        return [kind.name for each in self.merits for kind in each.kinds].index(reason.kind)

    def _subject_of(self, move: Move) -> object:
        return self.subjects.get(move) or self.subject(move)


def secures(view: View, move: Move, fate: Fate) -> bool:
    """Return whether `fate` is the best to be sure of, and this move has it while some do not."""
    stakes = stakes_of(view)
    return stakes is not None and stakes.fate(move) == stakes.best == fate
