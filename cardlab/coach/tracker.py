"""The tracker shows what a seat that forgot no card would know."""

from dataclasses import dataclass

from cardlab.cards import Card, Rank, Suit
from cardlab.coach.protocol import coaching_of
from cardlab.game import ONLOOKER, Names, View
from cardlab.game.unknown import Gap
from cardlab.language import N_, say


@dataclass(frozen=True)
class Tracker:
    """A tracker is a grid of the cards still out, and some facts in the language of the moment."""

    caption: str
    ranks: tuple[Rank, ...]  # the columns
    rows: tuple[tuple[Suit, tuple[int, ...]], ...]  # how many copies of each rank are out
    facts: tuple[tuple[str, str], ...]  # each has a title and a text


def tracker_of(view: View, names: Names) -> Tracker:
    """Return the tracker of a seat's view, or of an onlooker's."""
    coaching, out = coaching_of(view.game), view.cards_out()
    ranks = tuple(coaching.TRACKED_RANKS)
    caption = N_("Cards still out: {count}. One dot for each:")
    own = () if view.seat in (None, ONLOOKER) else view.hands[view.seat or 0]
    if Gap.PAST in view.gaps or not all(own):
        caption = N_("Cards not seen so far in this record: {count}. One dot for each:")
    return Tracker(
        say(caption, count=len(out)),
        ranks,
        tuple((suit, tuple(out.count(Card(rank, suit)) for rank in ranks)) for suit in Suit),
        tuple(coaching.tracked_facts(view, names)),
    )
