"""A cue is what a guided round points out."""

from dataclasses import dataclass

from cardlab.cards import Card
from cardlab.game import Move


@dataclass(frozen=True)
class Cue:
    """A cue names a rule or a tip that bears on the move that is due."""

    rule: str
    cards: frozenset[Card] = frozenset()  # those in hand that it is about
    advice: Move | None = None  # a move that follows a tip
