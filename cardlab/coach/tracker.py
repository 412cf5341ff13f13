"""The tracker: what a seat that forgot no card would know, as HTML."""

from collections.abc import Callable, Iterable, Iterator
from html import escape
from typing import Any, TypeAlias

from cardlab.cards import Cards, Rank, Suit, labels
from cardlab.casino.scoring import prizes
from cardlab.casino.values import capture_values
from cardlab.casino.view import View as CasinoView
from cardlab.coach.counting import cards_out, passed, voids
from cardlab.coach.reason import OneOf
from cardlab.coach.reasons.casino_outlook import spades_in
from cardlab.game import Names, View, side_names
from cardlab.hearts.view import View as HeartsView
from cardlab.language import N_, _, listed, say

Row: TypeAlias = tuple[str, str]  # a title, and its facts in words


def tracker(view: View, names: Names) -> str:
    """`view` is a seat's or an onlooker's."""
    out = cards_out(view)
    grid, rows = _GAMES[view.game](view, out, names)
    title = say(N_("Cards still out: {count}. Copies of each:"), count=len(out))
    facts = "".join(f"<li><b>{escape(name)}:</b> {escape(text)}</li>" for name, text in rows)
    return f"<table><caption>{escape(title)}</caption>{grid}</table><ul>{facts}</ul>"


def _grid(ranks: list[Rank], rows: Iterable[tuple[str, str, list[int]]]) -> str:
    """Each row has a sign, its name for a screen reader, and a count for each rank."""
    head = "".join(f'<th scope="col">{rank.symbol}</th>' for rank in ranks)
    lines = [f"<tr><td></td>{head}</tr>"]
    for sign, name, counts in rows:
        cells = "".join(f'<td class="cardlab-out-{min(n, 2)}">{n}</td>' for n in counts)
        lines.append(f'<tr><th scope="row" aria-label="{escape(name)}">{sign}</th>{cells}</tr>')
    return "".join(lines)


def _counts(cards: Cards, ranks: list[Rank]) -> list[int]:
    return [sum(card.rank is rank for card in cards) for rank in ranks]


def _in_hearts(view: HeartsView, out: Cards, names: Names) -> tuple[str, Iterable[Row]]:
    suits = {suit: tuple(card for card in out if card.suit is suit) for suit in Suit}
    rows = ((suit.symbol, suit.label, _counts(cards, [*Rank])) for suit, cards in suits.items())
    return _grid([*Rank], rows), _hearts_facts(view, out, names)


def _hearts_facts(view: HeartsView, out: Cards, names: Names) -> Iterator[Row]:
    if view.rules.packs == 2 and view.hand:
        alive = [card for card in view.hand if card in out]
        yield _("Your cards whose twin is still out"), labels(alive) or _("none")
    shown = voids(view)
    void = (
        f"{names[seat]} ({listed(suit for suit in Suit if suit in suits)})"
        for seat, suits in enumerate(shown)
        if suits and seat != view.seat
    )
    yield _("Void"), "; ".join(void) or _("nobody so far")
    if (gift := passed(view)) and gift[1]:
        yield say(N_("Passed to {name}, not yet played"), name=names[gift[0]]), labels(gift[1])


def _in_casino(view: CasinoView, out: Cards, names: Names) -> tuple[str, Iterable[Row]]:
    ranks = sorted(Rank, key=lambda rank: rank is not Rank.ACE)
    return _grid(ranks, [("×", _("Copies"), _counts(out, ranks))]), _casino_facts(view, out, names)


def _casino_facts(view: CasinoView, out: Cards, names: Names) -> Iterator[Row]:
    scoring = {card for _title, cards, _worth in prizes(view.rules) for card in cards}
    yield _("Scoring cards still out"), labels(card for card in out if card in scoring) or _("none")
    yield _("Spades still out"), str(len(spades_in(out)))
    sides = view.rules._sides(len(names))
    piles = [sum(view.taken[side::sides], ()) for side in range(sides)]
    for title, counted in (_("Cards won"), piles), (_("Spades won"), map(spades_in, piles)):
        counts = zip(side_names(names, sides), counted, strict=True)
        yield title, "; ".join(f"{name} {len(pile)}" for name, pile in counts)
    for build in view.builds:
        if build.owner != view.seat:
            keys = tuple(card for card in out if build.value in capture_values(card, view.rules))
            yield (
                say(N_("Held by {name}, for the build"), name=names[build.owner]),
                OneOf(keys).label,
            )


_GAMES: dict[str, Callable[[Any, Cards, Names], tuple[str, Iterable[Row]]]] = {
    "hearts": _in_hearts,
    "casino": _in_casino,
}
