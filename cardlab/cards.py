"""This module has the cards, and the ways in which people type and read them."""

import random
import re
from collections.abc import Container, Iterable, Sequence, Sized
from dataclasses import dataclass
from enum import Enum, IntEnum
from functools import cached_property, total_ordering
from itertools import islice
from typing import TypeAlias, TypeVar

from cardlab.language import N_, _, remembered, say

T = TypeVar("T")


class Suit(Enum):
    """A suit is clubs, diamonds, hearts or spades.

    >>> Card.parse("QS").suit is Suit.SPADES
    True
    """

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"["CDHS".index(self.value)]

    @property
    def label(self) -> str:
        names = N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades")
        return _(names["CDHS".index(self.value)])

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


class Rank(IntEnum):
    """The ranks run from the two up to the ace, and compare as numbers.

    >>> Card.parse("QS").rank > Rank.TEN
    True
    """

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def symbol(self) -> str:
        """Return what stands in the corner of the card."""
        return str(self.value) if self <= Rank.TEN else self.name[0]

    @property
    def label(self) -> str:
        return _(_RANK_NAMES[self - Rank.TWO])


_RANK_NAMES = (
    *(N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight")),
    *(N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace")),
)
_CARDS: dict[tuple[Rank, Suit], "Card"] = {}


@total_ordering
@dataclass(frozen=True, eq=False, init=False, repr=False)
class Card:
    """A card is one of the 52. Each exists once, so equal cards are the same object.

    >>> card = Card.parse("10♦")
    >>> str(card), card.label, card.name
    ('TD', '10♦', 'ten of diamonds')
    """

    __slots__ = ("__dict__", "rank", "suit")  # these two are read far more often than any other

    rank: Rank
    suit: Suit

    def __new__(cls, rank: Rank, suit: Suit) -> "Card":
        if (rank, suit) not in _CARDS:
            card = super().__new__(cls)
            object.__setattr__(card, "rank", Rank(rank))
            object.__setattr__(card, "suit", Suit(suit))
            return _CARDS.setdefault((card.rank, card.suit), card)
        return _CARDS[rank, suit]

    @staticmethod
    def parse(text: str) -> "Card":
        """Read `TD`, `10D`, `10♦` or `♦10`, in any letter case.

        >>> Card.parse("♦10") is Card.parse("td")
        True
        """
        try:
            return _SPELLINGS[_spelling(text)]
        except KeyError:
            problem = N_("{text} is not a card. Write cards like QS, 10D or 7♥.")
            raise ValueError(say(problem, text=quoted(text))) from None

    @cached_property
    def label(self) -> str:
        """Return the card as people write it, like 10♦."""
        return self.rank.symbol + self.suit.symbol

    @property
    @remembered(256)
    def name(self) -> str:
        return say(N_("{rank} of {suit}"), rank=self.rank, suit=self.suit)

    def __str__(self) -> str:
        return self._text

    @cached_property
    def _text(self) -> str:
        return "23456789TJQKA"[self.rank - Rank.TWO] + self.suit.value

    def __repr__(self) -> str:
        return f"<{self.label}>"

    def __eq__(self, other: object) -> bool:
        return self is other  # the inherited one asks both cards, which slows every search

    __hash__ = object.__hash__

    def __lt__(self, other: "Card") -> bool:
        return _PLACES[self] < _PLACES[other]

    def __reduce__(self) -> tuple[type["Card"], tuple[Rank, Suit]]:
        return Card, (self.rank, self.suit)


Cards: TypeAlias = tuple[Card, ...]
CardsLike: TypeAlias = str | Iterable[Card | str]
Seen: TypeAlias = tuple[Card | None, ...]  # None is a card that lies face down

PACK: Cards = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
_PLACES = {card: place for place, card in enumerate(PACK)}

# Phones put a variation selector after a suit, to choose between text and emoji.
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH", "\ufe0e\ufe0f")
_SPELLINGS = {
    spelling: card
    for card in PACK
    for rank in (card.rank.symbol, str(card)[0])
    for spelling in (rank + card.suit.value, card.suit.value + rank)
}
_WORD = re.compile(r"[^\s,，、]+")
_IN_PROSE = re.compile(
    r"\b(?:10|[2-9TJQKA])(?:[♣♦♥♠♧♢♡♤❤]|[CDHS]\b)|[♣♦♥♠♧♢♡♤❤][\ufe0e\ufe0f]?(?:10|[2-9TJQKA])\b"
)


def _spelling(text: str) -> str:
    return text.strip().upper().translate(_SUIT_LETTERS)


def is_card(text: str) -> bool:
    return _spelling(text) in _SPELLINGS


def quoted(text: str) -> str:
    """Return someone's text in quotation marks for an error message, cut to a readable length."""
    return f"“{text if len(text) <= 60 else text[:60] + '…'}”"


def words(text: str, most: int | None = None) -> list[str]:
    return [found[0] for found in islice(_WORD.finditer(text), most)]


def cards_named_in(text: str) -> Cards:
    """Return the cards that a sentence mentions."""
    return read_cards(_IN_PROSE.findall(text))


def read_cards(cards: CardsLike) -> Cards:
    items = words(cards) if isinstance(cards, str) else cards
    return tuple(item if isinstance(item, Card) else Card.parse(str(item)) for item in items)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def labels(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def without(cards: Iterable[T], removed: Iterable[T]) -> tuple[T, ...]:
    """Return `cards` less one copy of each card in `removed`."""
    rest = list(cards)
    for card in removed:
        rest.remove(card)
    return tuple(rest)


def missing(wanted: Iterable[Card], there: Iterable[Card]) -> Cards:
    """Return the cards that are wanted more often than they are there."""
    copies: dict[Card, int] = {}  # a Counter takes longer to make than most calls take in all
    for card in there:
        copies[card] = copies.get(card, 0) + 1
    absent = []
    for card in wanted:
        if copies.get(card):
            copies[card] -= 1
        else:
            absent.append(card)
    return tuple(absent)


def shuffled(items: Iterable[T], rng: random.Random) -> tuple[T, ...]:
    # Python promises the same sequence in every version for random() alone, not for shuffle().
    return tuple(sorted(items, key=lambda _item: rng.random()))


def deal_to_fit(slots: Sequence[Container[Card]], pool: Cards, rng: random.Random) -> Cards:
    """Return a random card of `pool` for each slot, which must be one that the slot contains."""
    pool = shuffled(pool, rng)
    slot_of: dict[int, int] = {}

    def fill(slot: int, tried: set[int]) -> bool:
        fitting = [index for index, card in enumerate(pool) if card in slots[slot]]
        # A free card if there is one; otherwise one whose slot can be given another.
        for index in sorted(fitting, key=slot_of.__contains__):
            if index not in tried:
                tried.add(index)
                if index not in slot_of or fill(slot_of[index], tried):
                    slot_of[index] = slot
                    return True
        return False

    if not all(fill(slot, set()) for slot in shuffled(range(len(slots)), rng)):
        raise ValueError("No deal agrees with what is known.")
    return tuple(pool[index] for index in sorted(slot_of, key=slot_of.__getitem__))


def face_down(cards: Sized) -> Seen:
    return (None,) * len(cards)


def face_up(cards: Iterable[Card | None]) -> Cards:
    return tuple(card for card in cards if card)
