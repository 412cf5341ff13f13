"""A record may leave a card unknown. Such a card carries all that it can still be."""

from collections.abc import Iterable, Sequence
from enum import Flag, auto
from typing import Any

from cardlab.cards import PACK, Card, Cards, Seen, face_up, in_order, words

ANY_CARD = frozenset(PACK)


class Gap(Flag):
    """A gap is something besides a card that a record does not say."""

    NONE = 0
    HAND_SIZES = auto()
    STOCK_SIZE = auto()
    DEALER = auto()
    TURN = auto()
    LEADS = auto()  # what the earlier play allows to be led
    PAST = auto()  # where some cards went before the record starts


class Unknown(Card):
    """An unknown card is written `x`, and has no rank or suit. Like a card face down, it is false.

    Only a state holds one. A view has None in its place.
    """

    possible: frozenset[Card]

    def __new__(cls, possible: frozenset[Card] = ANY_CARD) -> "Unknown":
        card = object.__new__(cls)
        card.__dict__.update(possible=possible, label="x")
        object.__setattr__(card, "rank", None)
        object.__setattr__(card, "suit", None)
        return card

    def __bool__(self) -> bool:
        return False

    def __str__(self) -> str:
        return self.label

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Unknown) and self.possible == other.possible

    def __hash__(self) -> int:
        return hash(self.possible)

    def __reduce__(self) -> tuple[Any, Any]:
        return Unknown, (self.possible,)


UNKNOWN = Unknown()


def is_unknown(word: str) -> bool:
    return word in ("x", "X")


def split_unknown(text: str) -> tuple[str, Cards]:
    """Return a text without its `x`s, and an unknown card for each."""
    if "x" not in text and "X" not in text:
        return text, ()
    parts = words(text)
    rest = [word for word in parts if not is_unknown(word)]
    count = len(parts) - len(rest)
    return " ".join(rest) if count else text, (UNKNOWN,) * count


def unknown_in(cards: Iterable[Card]) -> tuple[Unknown, ...]:
    return tuple([card for card in cards if isinstance(card, Unknown)])


def arranged(cards: Cards) -> Cards:
    """Return the cards in order, with any unknown ones last."""
    return in_order(cards) if all(cards) else in_order(face_up(cards)) + unknown_in(cards)


def as_seen(cards: Seen) -> Seen:
    return tuple(card or None for card in cards)


def filled_in(pile: Seen, cards: Iterable[Card]) -> Cards:
    """Return the pile with the next of `cards` in place of each that is face down or unknown."""
    dealt = iter(cards)
    return tuple([card or next(dealt) for card in pile])


def narrowed(cards: Cards, ruled_out: frozenset[Card]) -> Cards:
    """Return the pile, now that none of its unknown cards is one of `ruled_out`."""
    less = {card: Unknown(card.possible - ruled_out) for card in {*unknown_in(cards)}}
    return tuple([less[card] if isinstance(card, Unknown) else card for card in cards])


def can_be_dealt(unknown: Sequence[Unknown], pool: Cards) -> bool:
    """Return whether each unknown card can be a different one of `pool`.

    Every move of a record asks this, so it matches sets of bits, and deals nothing.
    """
    kinds = {card.possible for card in unknown if card.possible is not ANY_CARD}
    bits = {kind: sum(1 << at for at, card in enumerate(pool) if card in kind) for kind in kinds}
    wanted = sorted((bits[each.possible] for each in unknown if each.possible in bits), key=_size)
    free, tried = (1 << len(pool)) - 1, 0
    holders: dict[int, int] = {}

    def place(fitting: int) -> bool:
        nonlocal free, tried
        if spare := fitting & free:
            holders[spare & -spare] = fitting
            free ^= spare & -spare
            return True
        while untried := fitting & ~tried:
            tried |= (bit := untried & -untried)
            if place(holders[bit]):
                holders[bit] = fitting
                return True
        return False

    for fitting in wanted:
        tried = 0
        if not place(fitting):
            return False
    return len(unknown) <= len(pool)


_size = int.bit_count
