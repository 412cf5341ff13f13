"""This is what one seat knows in a round of Hearts."""

import random
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from cardlab import game
from cardlab.cards import (
    PACK,
    Card,
    Cards,
    Seen,
    deal_to_fit,
    face_down,
    face_up,
    in_order,
    missing,
    shuffled,
    without,
)
from cardlab.game.unknown import Gap, filled_in
from cardlab.hearts.engine import deductions, scoring
from cardlab.hearts.engine.events import Played, TrickWon
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.state import Phase, State
from cardlab.hearts.engine.tricks import limit_on_lead, lowest_club
from cardlab.language import _

_ANY = frozenset(PACK)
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
        """Return the cards won, as far as they can be seen."""
        return [
            pile + face_up(self.buried) if seat == self.kitty_winner else pile
            for seat, pile in enumerate(self.taken)
        ]

    @property
    def doubt(self) -> str:
        if (doubt := super().doubt) or Gap.LEADS not in self.gaps or self.turn is None:
            return doubt
        hand, leads = face_up(self.hands[self.turn]), self.phase is Phase.PLAY and not self.layer
        if leads and len(limit_on_lead(hand, False, False)[0]) < len(hand):
            return _("The record does not say whether hearts may be led.")
        return ""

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
        """Return each seat's points so far, from the cards that can be seen."""
        piles = self.piles
        if self.turn is None:
            return scoring.round_points(piles, self.rules, self.moon_on_others)
        return tuple(scoring.cost(pile, self.rules) for pile in piles)

    def unseen(self) -> Cards:
        piles = (*self.hands, self.buried, self.kitty, *self.taken, self.trick)
        return without(self.rules.pack, face_up(card for pile in piles for card in pile))

    def sample(self, rng: random.Random) -> State:
        self.check_can_be_dealt()
        unseen, piles = self.unseen(), (*self.hands, self.buried, self.kitty)
        dealt = iter(deal_to_fit(self.slots(unseen), unseen, rng))
        *hands, buried, kitty = (in_order(filled_in(pile, dealt)) for pile in piles)
        choosers = game.seats_from(self.dealer + 1, len(hands))
        return self.bare_state().changed(
            *self.history,
            hands=tuple(hands),
            kitty=kitty,
            buried=buried,
            taken=tuple(
                pile + buried if seat == self.kitty_winner else pile
                for seat, pile in enumerate(self.taken)
            ),
            passes=tuple(
                face_up(cards) if all(cards) else _passed(cards, hands[seat], rng)
                for cards, seat in zip(self.passes, choosers, strict=False)
            ),
        )

    def slots(self, unseen: Cards) -> list[frozenset[Card]]:
        """Return what each hidden card can be: in the hands, then buried, then in the kitty."""
        possible, certain = self._deduced(unseen)
        slots: list[frozenset[Card]] = []
        buried: list[frozenset[Card]] = []
        for seat, hand in enumerate(self.hands):
            if self.seat not in (None, seat) or None in hand:
                hidden, known = hand.count(None), missing(certain.get(seat, ()), face_up(hand))
                known = without(known, missing(known, unseen))  # a record may have lost track
                held = [card for card in known if card in possible[seat]][:hidden]
                slots += [frozenset([card]) for card in held]
                slots += [frozenset(possible[seat])] * (hidden - len(held))
                buried += [frozenset([card]) for card in without(known, held)]
        buried = buried[: self.buried.count(None)]  # none, once they have been turned over
        others = (self.buried + self.kitty).count(None) - len(buried)
        return slots + buried + [_ANY] * others

    def _deduced(self, unseen: Cards) -> tuple[list[set[Card]], dict[int, Cards]]:
        """Return for each seat the cards that it may hold, and those that it is known to have."""
        possible = deductions.possible_cards(self, self.rules.club_opens)
        certain = dict([gift]) if (gift := deductions.passed(self)) else {}
        must_open = self.phase is Phase.PLAY and self.first_trick and self.rules.club_opens
        if must_open and not game.first_of(Played, self.history):
            own = face_up(self.hands[self.leader])
            club = lowest_club(own if all(self.hands[self.leader]) else own + unseen)
            if club:
                deductions.rule_out_openers(possible, self.dealer, self.leader, club)
                if club not in (known := certain.get(self.leader, ())):
                    certain[self.leader] = (*known, club)
        return possible, certain


def _passed(cards: Seen, hand: Cards, rng: random.Random) -> Cards:
    return in_order(filled_in(cards, shuffled(missing(hand, face_up(cards)), rng)))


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
