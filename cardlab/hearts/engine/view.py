"""What one seat knows in a round of Hearts."""

import random
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from cardlab import game
from cardlab.cards import Cards, Seen, face_down, face_up, in_order, without
from cardlab.hearts.engine import scoring
from cardlab.hearts.engine.events import TrickWon
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.state import Phase, State

PUBLIC = (
    *("rules", "phase", "leader", "dead", "layer", "first_trick", "hearts_broken"),
    *("pass_offset", "kitty_winner", "discards_due", "moon_on_others"),
)


@dataclass(frozen=True, kw_only=True, repr=False)
class View(game.View):
    game: ClassVar[str] = "hearts"

    rules: Rules
    phase: Phase
    leader: int
    dead: Cards
    layer: Cards
    first_trick: bool
    hearts_broken: bool
    pass_offset: int
    kitty_winner: int | None
    discards_due: int
    moon_on_others: bool
    kitty: Seen
    passes: tuple[Seen, ...]
    taken: tuple[Cards, ...]  # won face up
    buried: Seen

    @property
    def trick(self) -> Cards:
        return self.dead + self.layer

    @property
    def last_trick(self) -> TrickWon | None:
        return game.first_of(TrickWon, reversed(self.history))

    @property
    def piles(self) -> list[Cards]:
        """The cards won, as far as they can be seen."""
        return [
            pile + face_up(self.buried) if seat == self.kitty_winner else pile
            for seat, pile in enumerate(self.taken)
        ]

    def bare_state(self) -> State:
        return State(
            **{name: getattr(self, name) for name in PUBLIC},
            turn=self.turn,
            dealer=self.dealer,
            totals=self.totals,
            hands=tuple(map(face_up, self.hands)),
            taken=self.taken,
        )

    def in_sight(self) -> Cards:
        return sum(self.piles, self.hand + self.trick)

    @property
    def points(self) -> tuple[Fraction, ...]:
        """Each seat's points so far, from the cards that can be seen."""
        piles = self.piles
        if self.turn is None:
            return scoring.round_points(piles, self.rules, self.moon_on_others)
        return tuple(scoring.cost(pile, self.rules) for pile in piles)

    def sample(self, rng: random.Random) -> State:
        from cardlab.hearts.engine.sampling import sample  # it reads views in its turn

        return sample(self, rng)


def view_of(state: State, seat: int | None) -> View:
    def seen(cards: Cards, by: int | None) -> Seen:
        return cards if seat in (None, by) or not any(state.hands) else face_down(cards)

    choosers = game.seats_from(state.dealer + 1, len(state.hands))
    return View(
        **state.known_to(seat),
        **{name: getattr(state, name) for name in PUBLIC},
        kitty=seen(state.kitty, None),
        passes=tuple(map(seen, state.passes, choosers)),
        # Sorted, as the order could tell which of two twins was buried.
        taken=tuple(
            in_order(without(pile, state.buried if owner == state.kitty_winner else ()))
            for owner, pile in enumerate(state.taken)
        ),
        buried=seen(state.buried, state.kitty_winner if state.rules.kitty_exchange else None),
    )
