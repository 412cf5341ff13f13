"""These functions check the arguments with which a round is started."""

import random
import re
from collections.abc import Iterable
from fractions import Fraction
from math import isfinite

from cardlab.cards import PACK, Cards, CardsLike, face_up, missing, read_cards, shuffled
from cardlab.language import N_, listed, say

MOST_DIGITS = 18  # of any number in the rules, before a fraction; a JSON file of ours holds no more
MOST_DIGITS_BELOW = 21  # of a fraction's denominator, which leaves room for 20 decimals
# No exponents: a few letters could ask for a number too large to work out.
_WRITTEN_NUMBER = re.compile(r"\d{1,99}(\.\d{1,99}|/[1-9]\d{0,98})?")


def check_number(name: str, value: object, low: int, high: int | None = None) -> int:
    if type(value) is not int or value < low or (high is not None and value > high):
        limits = f"from {low} up" if high is None else f"from {low} to {high:,}"
        raise ValueError(f"{name} must be a whole number {limits}, not {_shown(value)}.")
    return value


def check_size(name: str, value: Fraction | int) -> None:
    """Refuse a number that is too large, or a fraction that is too fine, for the rules."""
    if value >= 10**MOST_DIGITS:
        problem = N_("{name} may have at most {most} digits.")
        raise ValueError(say(problem, name=name, most=MOST_DIGITS))
    if value.denominator >= 10**MOST_DIGITS_BELOW:
        problem = N_("{name} may have at most {decimals} decimals, or {most} digits after a /.")
        most = MOST_DIGITS_BELOW
        raise ValueError(say(problem, name=name, decimals=most - 1, most=most))


def exact_points(name: str, value: object) -> Fraction:
    """Return a number, or its text, as a fraction. A float counts as it is written."""
    points = None
    if isinstance(value, Fraction) or type(value) is int:
        points = Fraction(value)
    elif _WRITTEN_NUMBER.fullmatch(str(value)) or (isinstance(value, float) and isfinite(value)):
        points = Fraction(str(value))
    if points is None or points < 0:
        raise ValueError(f"{name} must be a number from 0 up, like 1 or 0.25, not {_shown(value)}.")
    check_size(name, points)
    return points


def _shown(value: object) -> str:
    """Python itself refuses to write out a number of thousands of digits."""
    is_endless = isinstance(value, int | Fraction) and not -(10**40) < value < 10**40
    return "a number of over 40 digits" if is_endless else repr(value)


def check_seat(name: str, seat: object, players: int) -> int:
    return check_number(name, seat, 0, players - 1)


def check_copies(piles: Iterable[Cards], packs: int) -> None:
    if extra := missing(face_up(card for pile in piles for card in pile), PACK * packs):
        raise ValueError(say(too_many_copies(packs), card=extra[0]))


def too_many_copies(packs: int) -> str:
    """Return the template that refuses one more of a `card`."""
    one = N_("The {card} is there more than once, and the game has one pack.")
    two = N_("The {card} is there more than twice, and the game has two packs.")
    return one if packs == 1 else two


def read_piles(name: str, piles: Iterable[CardsLike] | None, players: int = 0) -> tuple[Cards, ...]:
    """Return one pile of cards for each seat."""
    if isinstance(piles, str):
        raise ValueError(f'{name} must be a list with an entry for each seat, like ["2C", "KD"].')
    read = ((),) * players if piles is None else tuple(map(read_cards, piles))
    if players and len(read) != players:
        raise ValueError(f"{name} must have {players} entries, one for each seat, not {len(read)}.")
    return read


def prepare_deal(
    players: int, packs: int, seed: int | None, dealer: int | None, deck: CardsLike | None
) -> tuple[Cards, int]:
    """Return the deck and the dealer, each drawn from the seed unless given."""
    rng = random.Random(seed)
    cards = shuffled(PACK * packs, rng) if deck is None else read_cards(deck)
    check_copies([cards], packs)
    if absent := missing(PACK * packs, cards):
        raise ValueError(f"deck must have {52 * packs} cards. It lacks {listed(absent)}.")
    if dealer is None:
        return cards, int(rng.random() * players)
    return cards, check_seat("dealer", dealer, players)
