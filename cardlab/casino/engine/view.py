"""This is what one seat knows in a round of Casino."""

import random
from dataclasses import dataclass
from typing import ClassVar

from cardlab import game
from cardlab.cards import PACK, Card, Cards, Seen, deal_to_fit, face_down, face_up, in_order
from cardlab.casino.engine.building import owned_values, uncovered_value
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import State
from cardlab.casino.engine.table import Build, Spread
from cardlab.casino.engine.values import capture_values
from cardlab.game.unknown import filled_in

PUBLIC = ("rules", "table", "builds", "taken", "sweeps", "last_capture")


@dataclass(frozen=True, kw_only=True, repr=False)
class View(game.View):
    game: ClassVar[str] = "casino"

    rules: Rules
    table: Cards
    builds: tuple[Build, ...]
    taken: tuple[Cards, ...]
    sweeps: tuple[int, ...]
    last_capture: int | None
    stock: Seen
    taken_unknown: tuple[int, ...] = ()  # how many more each seat has won, in a record

    @property
    def piles(self) -> list[Cards]:
        """Return the cards that each side has won."""
        sides = self.rules.sides(len(self.hands))
        return [sum(self.taken[side::sides], ()) for side in range(sides)]

    def bare_state(self) -> State:
        return State(
            **{name: getattr(self, name) for name in PUBLIC},
            turn=self.turn,
            dealer=self.dealer,
            totals=self.totals,
            hands=tuple(map(face_up, self.hands)),
            stock=(),
        )

    def in_sight(self) -> Cards:
        return sum(self.taken, self.hand + Spread(self.table, self.builds).cards)

    def unseen(self) -> Cards:
        piles = (*self.hands, self.stock, *self.taken, Spread(self.table, self.builds).cards)
        seen = {card for pile in piles for card in pile}
        return tuple(card for card in PACK if card not in seen)

    def sample(self, rng: random.Random) -> State:
        self.check_can_be_dealt()
        slots = [slot for seat in range(len(self.hands)) for slot in self.slots(seat)]
        dealt = iter(deal_to_fit(slots + [PACK] * self.stock.count(None), self.unseen(), rng))
        hands = [in_order(filled_in(hand, dealt)) for hand in self.hands]
        stock = filled_in(self.stock, dealt)
        return self.bare_state().changed(*self.history, hands=tuple(hands), stock=stock)

    def slots(self, seat: int) -> list[tuple[Card, ...]]:
        """Return what each hidden card of a hand can be. An owner holds a card for each build."""
        hidden, known = self.hands[seat].count(None), face_up(self.hands[seat])
        kept = [
            tuple(card for card in PACK if value in capture_values(card, self.rules))
            for value in owned_values(self.builds, seat)
            if uncovered_value([value], known, self.rules)
        ]
        return (kept + [PACK] * hidden)[:hidden]


def view_of(state: State, seat: int | None) -> View:
    return View(
        **state.known_to(seat),
        **{name: getattr(state, name) for name in PUBLIC},
        stock=state.stock if seat is None else face_down(state.stock),
    )
