"""A compact round is a few numbers, quick to copy and play out. A test holds it to `State`."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, Self

from cardlab.cards import Card, Cards, Rank, Suit, face_up
from cardlab.casino.engine import capturing, events, scoring
from cardlab.casino.engine.grouping import split
from cardlab.casino.engine.rules import FACE_CAPTURES, Rules
from cardlab.casino.engine.selections import Selections
from cardlab.casino.engine.state import deal_in_twos
from cardlab.casino.engine.table import Build
from cardlab.casino.engine.values import capture_values, table_values
from cardlab.casino.engine.view import View
from cardlab.game import seats_from

# Four bits for each rank. Where cards of a rank differ, those that score come first.
_SUITS = Suit.SPADES, Suit.DIAMONDS, Suit.HEARTS, Suit.CLUBS
_ORDER = [
    Card(rank, suit)
    for rank in Rank
    for suit in (_SUITS[1::-1] + _SUITS[2:] if rank is Rank.TEN else _SUITS)
]
BIT = {card: 1 << place for place, card in enumerate(_ORDER)}
CARD = {bit: card for card, bit in BIT.items()}
_EACH_RANK = 0x1_1111_1111_1111
_CHOICES = 4  # of which the largest is taken: a crowded table has millions
_REMEMBERED = 60_000


def bits_of(cards: Iterable[Card]) -> int:
    return sum(map(BIT.__getitem__, cards))


def cards_of(bits: int) -> Cards:
    found = []
    while bits:
        found.append(CARD[lowest := bits & -bits])
        bits ^= lowest
    return tuple(found)


SPADES = bits_of(scoring.SPADES)


class CompactBuild(NamedTuple):
    value: int
    owner: int
    cards: int
    is_multiple: bool

    @staticmethod
    def of(build: Build) -> "CompactBuild":
        return CompactBuild(build.value, build.owner, bits_of(build.cards), build.is_multiple)


# The card, the loose cards and builds that it goes with, and the build that they make, if any.
Step = tuple[int, int, tuple[CompactBuild, ...], CompactBuild | None]


def step_of(event: events.Trailed | events.Captured | events.Built) -> Step:
    if isinstance(event, events.Trailed):
        return BIT[event.card], 0, (), None
    parts = event.prize if isinstance(event, events.Captured) else event.parts
    made = CompactBuild.of(event.build) if isinstance(event, events.Built) else None
    return BIT[event.card], bits_of(parts.loose), tuple(map(CompactBuild.of, parts.builds)), made


class CardOptions:
    """This knows what each card can do with loose cards. It asks the engine once for some ranks."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.captures = {bit: capture_values(card, rules) for bit, card in CARD.items()}
        self.counts = {bit: table_values(card.rank, rules) for bit, card in CARD.items()}
        self.clearing = bits_of(card for card in BIT if capturing.clears_any_table(card, rules))
        self.groups = lru_cache(_REMEMBERED)(self._groups)
        self.sums = lru_cache(_REMEMBERED)(self._sums)
        self.is_multiple = lru_cache(_REMEMBERED)(self._is_multiple)
        self._by_ranks = lru_cache(_REMEMBERED)(self._ask)

    def pairs(self, loose: int, card: int) -> int:
        """Return what a card with no value takes."""
        same = loose & 15 << (card.bit_length() - 1 & ~3)
        while same and same.bit_count() not in FACE_CAPTURES[self.rules.face_capture]:
            same ^= 1 << same.bit_length() - 1
        return same

    def _is_multiple(self, cards: int, value: int) -> bool:
        return len(split(cards_of(cards), value, self.rules) or ()) > 1

    def _sums(self, loose: int) -> int:
        """Bit `n` is set if some of the cards add up to `n`."""
        if not loose:
            return 1
        sums = rest = self.sums(loose & loose - 1)
        for part in self.counts[loose & -loose]:
            sums |= rest << part
        return sums & 0x1FFFF

    def _groups(self, loose: int, value: int, played: int = 0) -> int:
        """Return the most loose cards that make groups of `value`, one with the card `played`."""
        halves = loose - (loose >> 1 & _EACH_RANK * 5)
        ranks = (halves & _EACH_RANK * 3) + (halves >> 2 & _EACH_RANK * 3)
        taken = 0
        for rank in self._by_ranks(ranks, value, played and 1 << (played.bit_length() - 1 & ~3)):
            same = loose & ~taken & rank
            taken |= same & -same
        return taken

    def _ask(self, ranks: int, value: int, played: int) -> tuple[int, ...]:
        loose = tuple(
            card
            for place in range(0, 52, 4)
            for card in _ORDER[place : place + (ranks >> place & 15)]
            if min(self.counts[1 << place], default=99) <= value
        )
        families = Selections(loose, self.rules).families(value, CARD.get(played))
        choices = [next(family) for family in islice(families, _CHOICES)]
        best = max(choices, key=lambda cards: len(cards) + sum(c.rank is Rank.ACE for c in cards))
        return tuple(15 << (BIT[card].bit_length() - 1 & ~3) for card in best)


options_under = lru_cache(4)(CardOptions)


class CompactRound:
    """It changes in place, and trusts its moves to be legal. Hands hold what the view shows."""

    __slots__ = (
        *("builds", "dealer", "hands", "is_over", "last_capture", "loose", "mover"),
        *("options", "sides", "stock", "sweeps", "won"),
    )

    def __init__(self, view: View) -> None:
        self.options, self.dealer = options_under(view.rules), view.dealer
        self.is_over = view.turn is None
        self.mover = view.dealer if view.turn is None else view.turn
        self.sides = sides = view.rules.sides(len(view.hands))
        self.hands = [[BIT[card] for card in face_up(hand)] for hand in view.hands]
        self.stock = tuple(BIT[card] for card in face_up(view.stock))
        self.loose = bits_of(view.table)
        self.builds = tuple(map(CompactBuild.of, view.builds))
        self.won = [bits_of(pile) for pile in view.piles]
        self.sweeps = [sum(view.sweeps[side::sides]) for side in range(sides)]
        self.last_capture = None if view.last_capture is None else view.last_capture % sides

    def copy(self) -> Self:
        new = object.__new__(type(self))
        new.options, new.dealer, new.sides = self.options, self.dealer, self.sides
        new.hands, new.won, new.sweeps = [*map(list, self.hands)], self.won[:], self.sweeps[:]
        new.stock, new.loose, new.builds = self.stock, self.loose, self.builds
        new.mover, new.is_over, new.last_capture = self.mover, self.is_over, self.last_capture
        return new

    def play(self, step: Step) -> None:
        self.move_cards(step)
        self.mover = (self.mover + 1) % len(self.hands)
        if not self.hands[self.mover]:
            self._go_on(self.mover)

    def move_cards(self, step: Step) -> None:
        card, loose, used, made = step
        seat = self.mover
        self.hands[seat].remove(card)
        self.loose ^= loose
        if used:
            self.builds = tuple(build for build in self.builds if build not in used)
        if made:
            self.builds += (made,)
        elif loose or used:
            side = self.last_capture = seat % self.sides
            self.won[side] |= card | loose
            for build in used:
                self.won[side] |= build.cards
            if not (self.loose or self.builds):
                self.sweeps[side] += 1
        else:
            self.loose |= card

    def _go_on(self, first: int) -> None:
        players = len(self.hands)
        if self.stock and not any(self.hands):
            piles, self.stock = deal_in_twos(self.stock, players)
            self.hands = [list(piles[place]) for place in seats_from(-self.dealer - 1, players)]
            first = self.dealer + 1
        self.mover = next((seat for seat in seats_from(first, players) if self.hands[seat]), first)
        self.is_over = not self.hands[self.mover]
        if self.is_over and self.last_capture is not None:
            self.won[self.last_capture] |= self.loose
            self.loose = 0
