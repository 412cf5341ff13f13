"""A plain trick game builds on these, and is then drawn and written down with no code of its own.

A trick is one card from each seat. Its winner adds it to `taken` in the order played, and leads.
"""

from dataclasses import dataclass, field
from typing import Any

from cardlab.cards import Card, Cards
from cardlab.game.refusals import IllegalMove
from cardlab.game.state import State, View


@dataclass(frozen=True, kw_only=True, repr=False)
class TrickState(State):
    leader: int
    trick: Cards = ()  # in the order played

    @property
    def card_count(self) -> int:
        return sum(map(len, (*self.hands, *self.taken, self.trick)))

    def known_to(self, seat: int | None) -> dict[str, Any]:
        """Return the fields of a `TrickView`, but for the rules."""
        ends = (each for each in self.since()[::-1] if any(e.ends_trick for e in each.events))
        before = next((end.previous for end in ends), None)
        return super().known_to(seat) | {
            "leader": self.leader,
            "trick": self.trick,
            "taken": self.taken,
            "last_leader": before.leader if before else None,
        }


@dataclass(frozen=True, kw_only=True, repr=False)
class TrickView(View):
    leader: int
    trick: Cards
    taken: tuple[Cards, ...]
    # Who led the last finished trick. A position or a sample has no past to tell that.
    last_leader: int | None = field(default=None, compare=False)

    def in_sight(self) -> Cards:
        return sum(self.taken, self.hand + self.trick)


def read_card_move(text: str) -> Card:
    """Read the play of one card, or raise `IllegalMove`."""
    try:
        return Card.parse(text)
    except ValueError as error:
        raise IllegalMove("turn", "{error}", error=str(error)) from None
