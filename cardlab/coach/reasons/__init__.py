"""The coach's reasons. Each is a fact of the view of the player to move."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from cardlab.casino.view import View as CasinoView
from cardlab.coach.reason import Catalogue, Reason
from cardlab.coach.reasons import (
    casino_drawbacks,
    casino_merits,
    casino_outlook,
    casino_reverse,
    hearts_choices,
    hearts_drawbacks,
    hearts_merits,
    hearts_outlook,
)
from cardlab.game import Move, View
from cardlab.hearts.state import Phase
from cardlab.hearts.view import View as HeartsView


@dataclass(frozen=True)
class Reasoner:
    """The catalogues that suit one position."""

    merits: list[Catalogue[Any]]
    drawbacks: list[Catalogue[Any]]
    subject: Callable[[Any], object]  # a move, as the catalogues look at it
    subjects: dict[Move, Any]  # of the moves to compare with, where they can be listed
    is_in_parts: bool = False  # whether each card of a move may have a reason of its own

    def reasons_for(self, move: Move) -> Iterator[Reason]:
        rivals = [subject for other, subject in self.subjects.items() if other != move]
        subject = self._subject_of(move)
        return chain.from_iterable(each.telling(subject, rivals) for each in self.merits)

    def drawbacks_of(self, move: Move, better: Move) -> Iterator[Reason]:
        pair = self._subject_of(move), self._subject_of(better)
        return chain.from_iterable(each.telling(pair, [pair[::-1]]) for each in self.drawbacks)

    def vagueness(self, reason: Reason) -> int:
        return [kind.name for each in self.merits for kind in each.kinds].index(reason.kind)

    def _subject_of(self, move: Move) -> object:
        return self.subjects.get(move) or self.subject(move)


def reasoner_for(view: View) -> Reasoner:
    return _REASONERS[view.game](view)


def _in_hearts(view: HeartsView) -> Reasoner:
    if view.phase is Phase.MOON:
        return Reasoner([hearts_choices.MOON], [], lambda _move: view, {})
    if view.phase is not Phase.PLAY:
        return Reasoner(
            [hearts_choices.MERITS],
            [hearts_choices.DRAWBACKS],
            lambda move: hearts_choices.Parting(view, move.cards),
            {},
            is_in_parts=True,
        )
    outlook = hearts_outlook.Outlook(view)
    return Reasoner(
        [hearts_merits.MERITS],
        [hearts_drawbacks.DRAWBACKS],
        lambda card: hearts_outlook.Play(outlook, card),
        {play.card: play for play in outlook.plays},
    )


def _in_casino(view: CasinoView) -> Reasoner:
    outlook, is_reverse = casino_outlook.Outlook(view), view.rules.lowest_wins
    return Reasoner(
        [casino_merits.FORCED, casino_reverse.MERITS if is_reverse else casino_merits.MERITS],
        [casino_reverse.DRAWBACKS if is_reverse else casino_drawbacks.DRAWBACKS],
        lambda move: casino_outlook.Play(outlook, move),
        {play.move: play for play in outlook.plays},
    )


_REASONERS: dict[str, Callable[[Any], Reasoner]] = {"hearts": _in_hearts, "casino": _in_casino}
