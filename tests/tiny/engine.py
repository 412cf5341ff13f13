"""These are the rules of Tiny, its states and its views."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar, Self

from cardlab import game
from cardlab.cards import (
    PACK,
    Card,
    Cards,
    CardsLike,
    Rank,
    Suit,
    deal_to_fit,
    face_up,
    in_order,
    missing,
    shuffled,
    without,
)
from cardlab.game import (
    Event,
    IllegalMove,
    Names,
    Points,
    RoundEnded,
    ScoreLine,
    asked,
    checks,
    replaced,
)
from cardlab.game.tricks import TrickState, TrickView, read_card_move

COURT = tuple(card for card in PACK if Rank.JACK <= card.rank <= Rank.KING)


@dataclass(frozen=True, kw_only=True)
class Rules(game.Rules):
    game: ClassVar[str] = "tiny"
    title: ClassVar[str] = "Tiny"
    prohibitions: ClassVar[tuple[str, ...]] = "turn", "follow-suit"

    target: int | None = asked(10, "At what score does the game end?")

    @property
    def player_counts(self) -> range:
        return range(2, 5)

    @property
    def pack(self) -> Cards:
        return COURT

    @property
    def fewer_is_better(self) -> bool:
        return False


@dataclass(frozen=True)
class Played(Event):
    is_routine = True

    seat: int
    card: Card
    led: Suit

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} played the {self.card.label}."


@dataclass(frozen=True)
class TrickWon(Event):
    ends_stage = ends_trick = reveals_next_mover = True

    seat: int
    cards: Cards

    def tell(self, names: Names) -> str:
        return f"{names[self.seat]} won the trick."


def best_card(trick: Cards) -> Card:
    return max(card for card in trick if card.suit is trick[0].suit)


@dataclass(frozen=True, kw_only=True, repr=False)
class State(TrickState):
    game: ClassVar[str] = "tiny"

    @property
    def points(self) -> tuple[Points, ...] | None:
        return self.score_lines()[0].points if self.is_over else None

    def score_lines(self) -> list[ScoreLine]:
        tricks = [len(pile) // len(self.hands) for pile in self.taken]
        return [ScoreLine("Tricks", "each", 1, tricks)]

    def legal_moves(self) -> Cards:
        hand = () if self.turn is None else self.hands[self.turn]
        following = (card for card in hand if self.trick and card.suit is self.trick[0].suit)
        return tuple(following) or hand

    def after_move(self, move: object, seat: int) -> Self:
        card = read_card_move(str(move))
        game.require_held([card], self.hands[seat])
        trick = (*self.trick, card)
        if card not in self.legal_moves():
            raise IllegalMove("follow-suit", "You must follow {suit}.", suit=trick[0].suit)
        state = self.changed(
            previous=self,
            move=card,
            events=(Played(seat, card, trick[0].suit),),
            hands=replaced(self.hands, seat, without(self.hands[seat], [card])),
            trick=trick,
            turn=(seat + 1) % len(self.hands),
        )
        return state._award_trick() if state.turn == self.leader else state

    def _award_trick(self) -> Self:
        winner = (self.leader + self.trick.index(best_card(self.trick))) % len(self.hands)
        state = self.changed(
            TrickWon(winner, self.trick),
            taken=replaced(self.taken, winner, self.taken[winner] + self.trick),
            trick=(),
            leader=winner,
            turn=winner if any(self.hands) else None,
        )
        return state.changed(RoundEnded(state.points)) if state.points else state


@dataclass(frozen=True, kw_only=True, repr=False)
class View(TrickView):
    game: ClassVar[str] = "tiny"

    def bare_state(self) -> State:
        public = "rules", "turn", "dealer", "totals", "leader", "trick", "taken"
        hands = tuple(map(face_up, self.hands))
        return State(hands=hands, **{name: getattr(self, name) for name in public})

    def sample(self, rng: random.Random) -> State:
        seen = {*self.in_sight(), *(card for hand in self.hands for card in hand)}
        unseen = tuple(card for card in COURT if card not in seen)
        plays = (event for event in self.history if isinstance(event, Played))
        voids = {(play.seat, play.led) for play in plays if play.card.suit is not play.led}
        slots = [
            [card for card in unseen if (seat, card.suit) not in voids]
            for seat, hand in enumerate(self.hands)
            for _hidden in range(hand.count(None))
        ]
        dealt = iter(deal_to_fit(slots, unseen, rng))
        hands = tuple(face_up(hand) or in_order(islice(dealt, len(hand))) for hand in self.hands)
        return self.bare_state().changed(*self.history, hands=hands)


def view_of(state: State, seat: int | None) -> View:
    return View(**state.known_to(seat), rules=state.rules)


def deal(
    players: int,
    *,
    seed: int | None = None,
    rules: Rules | str = "standard",
    dealer: int | None = None,
) -> State:
    Rules.of(rules).check_players(players)
    rng = random.Random(seed)
    cards = shuffled(COURT, rng)
    dealer = int(rng.random() * players) if dealer is None else dealer
    hands = [cards[seat::players] for seat in range(players)]
    return position(hands, leader=(dealer + 1) % players, rules=rules)


def position(
    hands: Iterable[CardsLike],
    *,
    leader: int = 0,
    taken: Iterable[CardsLike] | None = None,
    rules: Rules | str = "standard",
) -> State:
    rules, held = Rules.of(rules), tuple(map(in_order, checks.read_piles("hands", hands)))
    rules.check_players(len(held))
    won = checks.read_piles("taken", taken, len(held))
    if extra := missing(sum(held + won, ()), COURT):
        raise ValueError(f"Tiny has each court card once, so the {extra[0].label} is too many.")
    if len({*map(len, held)}) > 1 or not held[0]:
        raise ValueError("Every hand needs the same number of cards, at least one.")
    checks.check_seat("leader", leader, len(held))
    dealer = (leader - 1) % len(held)
    return State(rules=rules, hands=held, taken=won, leader=leader, turn=leader, dealer=dealer)


def winners(totals: Sequence[Points], rules: Rules) -> list[int]:
    if rules.target is not None and max(totals) < rules.target:
        return []
    return [side for side, total in enumerate(totals) if total == max(totals)]
