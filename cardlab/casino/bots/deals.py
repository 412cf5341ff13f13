"""These deals of the hidden cards fit a view, and suit how the others have played."""

import random
from collections.abc import Iterator

from cardlab.cards import PACK
from cardlab.casino.bots.habits import best_capture
from cardlab.casino.bots.worth import worth_under
from cardlab.casino.compact import BIT, CompactRound, Step, bits_of, step_of
from cardlab.casino.engine.events import Built, Captured, Dealt, Trailed
from cardlab.casino.engine.view import View

_DOUBT = 0.15  # the odds on holding a card that could have captured, for a player who trailed
_ANY = bits_of(PACK)


def likely_deals(view: View, count: int, rng: random.Random) -> Iterator[CompactRound]:
    known, unseen = CompactRound(view), [BIT[card] for card in view.unseen()]
    slots = [(seat, bits_of(slot)) for seat in range(len(view.hands)) for slot in view.slots(seat)]
    slots.sort(key=lambda slot: slot[1].bit_count())  # a builder's card first, while one is left
    doubted = _cards_not_used(view)
    for _deal in range(count):
        deal, pool = known.copy(), unseen[:]
        for seat, fitting in slots:
            while True:
                card = pool[place := int(rng.random() * len(pool))]
                is_likely = fitting != _ANY or not card & doubted[seat]
                if card & fitting and (is_likely or rng.random() < _DOUBT):
                    break
            deal.hands[seat].append(pool.pop(place))
        deal.stock += tuple(
            pool.pop(int(rng.random() * len(pool))) for _card in range(view.stock.count(None))
        )
        yield deal


def _cards_not_used(view: View) -> list[int]:
    """Return for each seat the cards with which it could have captured, in this deal's trails."""
    table, worth, doubted = CompactRound(view), worth_under(view.rules), [0] * len(view.hands)
    for event in reversed(() if view.rules.lowest_wins else view.history):
        if isinstance(event, Dealt):
            break
        if isinstance(event, Trailed | Captured | Built):
            _take_back(table, step_of(event))
        if isinstance(event, Trailed):
            for card in BIT.values():
                if table.options.captures[card] and best_capture(table, card, event.seat, worth)[0]:
                    doubted[event.seat] |= card
    return doubted


def _take_back(table: CompactRound, step: Step) -> None:
    card, loose, used, made = step
    table.loose = table.loose & ~card | loose
    table.builds = (*(build for build in table.builds if build != made), *used)
