"""These are the moves of Casino and their text."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from cardlab.cards import Card, Cards, in_order, labels, quoted, read_cards, words, write_cards
from cardlab.game import IllegalMove
from cardlab.language import N_, say

_VALUE = re.compile("[1-9][0-9]?")


@dataclass(frozen=True)
class Trail:
    card: Card

    def __str__(self) -> str:
        return f"trail {self.card}"

    @property
    def label(self) -> str:
        return say(N_("trails {card}"), card=self.card)


@dataclass(frozen=True)
class Capture:
    card: Card
    targets: Cards

    def __str__(self) -> str:
        return f"{self.card} takes {write_cards(self.targets)}"

    @property
    def label(self) -> str:
        return say(N_("{card} takes {cards}"), card=self.card, cards=labels(self.targets))


@dataclass(frozen=True)
class MakeBuild:
    """This move starts a build, adds to one or raises one."""

    card: Card
    value: int
    targets: Cards

    def __str__(self) -> str:
        return f"{self.card} builds {self.value} with {write_cards(self.targets)}"

    @property
    def label(self) -> str:
        text = N_("{card} builds {value} with {cards}")
        return say(text, card=self.card, value=self.value, cards=labels(self.targets))


Move: TypeAlias = Trail | Capture | MakeBuild


def _card_first(parts: list[str]) -> list[str]:
    """People also say “takes 3S 5D with 8C”, and “builds 8 with 3S on 5D”."""
    match parts:
        case ["TAKES" | "TAKE" | "CAPTURES" | "CAPTURE" as verb, *cards, "WITH", card]:
            return [card, verb, *cards]
        case ["BUILDS" | "BUILD" as verb, value, "WITH", card, "ON", *cards]:
            return [card, verb, value, "WITH", *cards]
    return parts


def read_move(text: str) -> Move:
    try:
        match _card_first(words(text.upper())):
            case ["TRAIL" | "TRAILS", card] | [card, "TRAIL" | "TRAILS"]:
                return Trail(Card.parse(card))
            case [card, "TAKES" | "TAKE" | "CAPTURES" | "CAPTURE", *cards] if cards:
                return Capture(Card.parse(card), in_order(read_cards(cards)))
            case [card, "BUILDS" | "BUILD", value, "WITH", *cards] if cards and _VALUE.fullmatch(
                value
            ):
                return MakeBuild(Card.parse(card), int(value), in_order(read_cards(cards)))
    except ValueError as error:
        raise IllegalMove("turn", "{error}", error=str(error)) from None
    raise IllegalMove(
        "turn",
        N_("{text} is not a move. Write trail 4C, 9H takes 6C 3D or 3S builds 8 with 5D."),
        text=quoted(text),
    )
