"""These are the moves of Hearts and their text. Playing a card is the card itself."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from cardlab.cards import Card, Cards, in_order, quoted, read_cards, words, write_cards
from cardlab.game import IllegalMove
from cardlab.language import N_, _

PASS_SIZE = 3


@dataclass(frozen=True)
class Pass:
    cards: Cards

    def __str__(self) -> str:
        return f"pass {write_cards(self.cards)}"

    @property
    def label(self) -> str:
        return _("passes three cards")


@dataclass(frozen=True)
class Discard:
    cards: Cards

    def __str__(self) -> str:
        return f"discard {write_cards(self.cards)}"

    @property
    def label(self) -> str:
        return _("discards")


@dataclass(frozen=True)
class Moon:
    on_others: bool

    def __str__(self) -> str:
        return "moon others" if self.on_others else "moon self"

    @property
    def label(self) -> str:
        return _("gives points to the others") if self.on_others else _("takes points off")


Move: TypeAlias = Card | Pass | Discard | Moon


def read_move(text: str) -> Move:
    try:
        match words(text.lower()):
            case ["pass" | "passes", *cards]:
                return Pass(in_order(read_cards(cards)))
            case ["discard" | "discards", *cards]:
                return Discard(in_order(read_cards(cards)))
            case ["moon", "self" | "others" as choice]:
                return Moon(on_others=choice == "others")
            case [_]:
                return Card.parse(text)
    except ValueError as error:
        raise IllegalMove("turn", "{error}", error=str(error)) from None
    raise IllegalMove(
        "turn",
        N_("{text} is not a move. Write QS, pass 2C 9H QS, discard 3D 4D or moon self."),
        text=quoted(text),
    )


def selections(hand: Cards, size: int) -> Iterator[Cards]:
    """Yield each way to choose `size` cards, once, though the hand may hold twins."""
    copies = Counter(hand)

    def choose(start: int, wanted: int) -> Iterator[Cards]:
        if wanted == 0:
            yield ()
        elif len(hand) - start >= wanted:
            card = hand[start]
            for count in range(min(copies[card], wanted), -1, -1):
                for rest in choose(start + copies[card], wanted - count):
                    yield (card,) * count + rest

    return choose(0, size)
