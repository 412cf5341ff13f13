"""This makes many deals of the hidden cards, each of which agrees with a view."""

import random

import numpy as np

from cardlab.cards import deal_to_fit, shuffled
from cardlab.game.thinking import Thinking
from cardlab.hearts.batch import bits
from cardlab.hearts.batch.bits import Bits
from cardlab.hearts.batch.rounds import Rounds
from cardlab.hearts.engine.view import View

_FEWEST_STIRS, _WORK = 24, 1500  # fewer cards are hemmed in by more voids, and get more stirs
_RINGS = np.array([1, 0]), np.array([2, 0, 1])  # whose card each place in a ring is offered


def random_bits(rng: random.Random, count: int) -> Bits:
    """NumPy promises the same sequence in every version for a generator's raw output alone."""
    raw = np.random.PCG64(int(rng.random() * 2**53)).random_raw(count)
    return np.asarray(raw >> np.uint64(1), np.int64)


def deals(view: View, count: int, rng: random.Random) -> Thinking[Rounds]:
    rounds = Rounds(view).select(np.zeros(count, np.intp))
    cards = iter((yield from _hidden_cards(view, count, rng)))
    for seat, hand in enumerate(view.hands):
        for _card in range(hand.count(None)):
            rounds.add(next(cards), seat)
    for _card in range(view.buried.count(None)):
        rounds.bury(next(cards), view.kitty_winner)
    if None in view.kitty:
        rounds.kitty = bits.array([next(cards) for _card in view.kitty])
    return rounds


def _hidden_cards(view: View, count: int, rng: random.Random) -> Thinking[Bits]:
    """Stir one deal that fits by swaps that keep it fitting, until all such deals are as likely."""
    unseen = view.unseen()
    slots = view.slots(unseen)
    slots += [frozenset(unseen)] * (len(unseen) - len(slots))  # a position may leave cards out
    first = bits.array([bits.BIT[card] for card in deal_to_fit(slots, unseen, rng)])
    cards = np.repeat(first[:, None], count, axis=1)
    masks = {slot: bits.of(slot) for slot in set(slots)}
    allowed = bits.array([masks[slot] for slot in slots])[:, None]
    coins = random_bits(rng, len(slots) // 2 * count).reshape(-1, count)
    stirs = max(_FEWEST_STIRS, _WORK // (len(slots) + 10)) if len(masks) > 1 else _FEWEST_STIRS
    for stir in range(stirs):
        # Three hands with different voids may be able to trade only in a ring.
        ring = _RINGS[stir % 4 == 3]
        order = np.array(shuffled(range(len(slots)), rng), np.intp)
        places = order[: len(slots) // len(ring) * len(ring)].reshape(len(ring), -1)
        own = cards.take(places, axis=0)
        offered = own.take(ring, axis=0)
        trades = (offered & allowed.take(places, axis=0) != 0).all(axis=0)
        trades &= coins[: places.shape[1]] & 1 << stir % 63 != 0
        cards[places] = np.where(trades, offered, own)
        yield
    return cards
