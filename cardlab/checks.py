"""Checks on the arguments with which a round is started, for both games."""

import random
from collections.abc import Iterable

from cardlab.cards import PACK, Cards, CardsLike, missing, read_cards, shuffled
from cardlab.language import N_, listed, say


def check_number(name: str, value: object, low: int, high: int | None = None) -> int:
    if type(value) is not int or value < low or (high is not None and value > high):
        limits = f"from {low} up" if high is None else f"from {low} to {high}"
        raise ValueError(f"{name} must be a whole number {limits}, not {value!r}.")
    return value


def check_seat(name: str, seat: object, players: int) -> int:
    return check_number(name, seat, 0, players - 1)


def check_copies(piles: Iterable[Cards], packs: int) -> None:
    if extra := missing((card for pile in piles for card in pile), PACK * packs):
        one = N_("The {card} is there more than once, and the game has one pack.")
        two = N_("The {card} is there more than twice, and the game has two packs.")
        raise ValueError(say(one if packs == 1 else two, card=extra[0]))


def read_piles(name: str, piles: Iterable[CardsLike] | None, players: int = 0) -> tuple[Cards, ...]:
    """One pile of cards for each seat."""
    if isinstance(piles, str):
        raise ValueError(f'{name} must be a list with an entry for each seat, like ["2C", "KD"].')
    read = ((),) * players if piles is None else tuple(map(read_cards, piles))
    if players and len(read) != players:
        raise ValueError(f"{name} must have {players} entries, one for each seat, not {len(read)}.")
    return read


def prepare_deal(
    players: int, packs: int, seed: int | None, dealer: int | None, deck: CardsLike | None
) -> tuple[Cards, int]:
    """The deck and the dealer, each drawn from the seed unless given."""
    rng = random.Random(seed)
    cards = shuffled(PACK * packs, rng) if deck is None else read_cards(deck)
    check_copies([cards], packs)
    if absent := missing(PACK * packs, cards):
        raise ValueError(f"deck must have {52 * packs} cards. It lacks {listed(absent)}.")
    if dealer is None:
        return cards, int(rng.random() * players)
    return cards, check_seat("dealer", dealer, players)
