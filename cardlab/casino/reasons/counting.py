"""This is what a seat of Casino can work out by counting, for the hints and the tracker."""

from collections.abc import Iterable, Iterator

from cardlab.cards import Card, Cards, Suit, labels
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import scoring_cards
from cardlab.casino.engine.table import Build
from cardlab.casino.engine.values import capture_values
from cardlab.casino.engine.view import View
from cardlab.coach.reason import OneOf
from cardlab.game import Names, side_names
from cardlab.language import N_, _, say


def spades_in(cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card.suit is Suit.SPADES)


def cards_for(build: Build, among: Cards, rules: Rules) -> Cards:
    """Return the cards that have the build's value."""
    return tuple(card for card in among if build.value in capture_values(card, rules))


def tracked_facts(view: View, names: Names) -> Iterator[tuple[str, str]]:
    rules, out, piles = view.rules, view.cards_out(), view.piles
    scoring = scoring_cards(rules)
    yield _("Scoring cards still out"), labels(card for card in out if card in scoring) or _("none")

    def sizes(counted: Iterable[Cards]) -> str:
        counts = zip(side_names(names, len(piles)), counted, strict=True)
        return "; ".join(f"{name} {len(pile)}" for name, pile in counts)

    spades_score = rules.most_spades or rules.each_spade
    if spades_score:
        yield _("Spades still out"), str(len(spades_in(out)))
    if rules.most_cards:
        yield _("Cards won"), sizes(piles)
    if spades_score:
        yield _("Spades won"), sizes(map(spades_in, piles))
    for build in view.builds:
        if build.owner != view.seat:
            title = say(N_("Held by {name}, for the build"), name=names[build.owner])
            yield title, OneOf(cards_for(build, out, rules)).label
