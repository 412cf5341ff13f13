"""The tracker: what a seat that forgot no card would know, as HTML."""

from collections.abc import Callable, Iterable, Iterator
from html import escape
from typing import Any, TypeAlias

from cardlab.cards import Card, Cards, Rank, Suit, labels
from cardlab.casino.engine.scoring import prizes
from cardlab.casino.engine.values import capture_values
from cardlab.casino.engine.view import View as CasinoView
from cardlab.coach.counting import cards_out, passed, spades_in, voids
from cardlab.coach.reason import OneOf
from cardlab.game import Names, View, side_names
from cardlab.hearts.engine.view import View as HeartsView
from cardlab.language import N_, _, listed, say

Row: TypeAlias = tuple[str, str]  # a title, and its facts in words


def tracker(view: View, names: Names) -> str:
    """`view` is a seat's or an onlooker's."""
    out, (ranks, facts) = cards_out(view), _GAMES[view.game]
    rows = facts(view, out, names)
    items = (f"<li><b>{escape(title)}:</b> {escape(text)}</li>" for title, text in rows)
    return f"{_grid(out, ranks)}<ul>{''.join(items)}</ul>"


def _grid(out: Cards, ranks: list[Rank]) -> str:
    title = say(N_("Cards still out: {count}. One dot for each:"), count=len(out))
    head = "".join(f'<th scope="col">{rank.symbol}</th>' for rank in ranks)
    rows = [f"<td></td>{head}"]
    for suit in Suit:
        counts = (out.count(Card(rank, suit)) for rank in ranks)
        cells = "".join(f'<td data-dots="{"•" * count}">{count}</td>' for count in counts)
        rows.append(f'<th scope="row" aria-label="{escape(suit.label)}">{suit.symbol}</th>{cells}')
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f"<table><caption>{escape(title)}</caption>{body}</table>"


def _hearts_facts(view: HeartsView, out: Cards, names: Names) -> Iterator[Row]:
    if view.rules.packs == 2 and view.hand:
        name = names[view.seat or 0]
        title = say(N_("{name}'s cards whose twin is still out"), name=name)
        if name == _("You"):
            title = _("Your cards whose twin is still out")
        alive = [card for card in view.hand if card in out]
        yield title, labels(alive) or _("none")
    shown = voids(view)
    void = (
        f"{names[seat]} ({listed(suit for suit in Suit if suit in suits)})"
        for seat, suits in enumerate(shown)
        if suits and seat != view.seat
    )
    yield _("Void"), "; ".join(void) or _("nobody so far")
    if (gift := passed(view)) and gift[1]:
        yield say(N_("Passed to {name}, not yet played"), name=names[gift[0]]), labels(gift[1])


def _casino_facts(view: CasinoView, out: Cards, names: Names) -> Iterator[Row]:
    scoring = {card for _title, cards, _worth in prizes(view.rules) for card in cards}
    yield _("Scoring cards still out"), labels(card for card in out if card in scoring) or _("none")
    rules, sides = view.rules, view.rules.sides(len(names))
    piles = [sum(view.taken[side::sides], ()) for side in range(sides)]

    def sizes(counted: Iterable[Cards]) -> str:
        counts = zip(side_names(names, sides), counted, strict=True)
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
            keys = tuple(card for card in out if build.value in capture_values(card, view.rules))
            yield (
                say(N_("Held by {name}, for the build"), name=names[build.owner]),
                OneOf(keys).label,
            )


_GAMES: dict[str, tuple[list[Rank], Callable[[Any, Cards, Names], Iterable[Row]]]] = {
    "hearts": ([*Rank], _hearts_facts),
    "casino": (sorted(Rank, key=lambda rank: rank is not Rank.ACE), _casino_facts),
}
