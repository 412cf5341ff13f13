"""This plays a round of Casino, from the first play to the score."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar, Self, TypeVar

from cardlab import game
from cardlab.cards import PACK, Cards, without
from cardlab.casino.engine import events, listing, scoring
from cardlab.casino.engine.moves import Move, Trail, read_move
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.table import Build, Spread
from cardlab.casino.engine.turn import Turn
from cardlab.game import Moves, RoundEnded, ScoreLine, replaced, seats_from
from cardlab.game.unknown import arranged

T = TypeVar("T")
HAND_SIZE = 4
PLAYS = len(PACK) - HAND_SIZE  # in a round: all but the cards that are dealt to the table


@dataclass(frozen=True, kw_only=True, repr=False)
class State(game.State):
    game: ClassVar[str] = "casino"
    steps_a_move: ClassVar[int] = 4

    rules: Rules
    table: Cards  # the loose cards, oldest first
    builds: tuple[Build, ...] = ()
    stock: Cards
    sweeps: tuple[int, ...]
    last_capture: int | None = None

    @property
    def points(self) -> tuple[int, ...] | None:
        return self._score() if self.is_over else None

    def legal_moves(self) -> Iterable[Move]:
        if self.turn is None:
            return ()
        return Moves(partial(listing.legal_moves, self.turn_of(self.turn)))

    @property
    def card_count(self) -> int:
        table = Spread(self.table, self.builds).cards
        return sum(map(len, (*self.hands, *self.taken, self.stock, table)))

    def turn_of(self, seat: int) -> Turn:
        table, sides = Spread(self.table, self.builds), self.rules.sides(len(self.hands))
        return Turn(seat, self.hands[seat], table, self.rules, sides)

    def after_move(self, move: object, seat: int) -> Self:
        return self.make(read_move(str(move)), self.turn_of(seat))

    def make(self, played: Move, turn: Turn) -> Self:
        seat, (event, left) = turn.seat, turn.judge(played)
        if not isinstance(played, Trail):
            played = replace(played, targets=turn.table.named_by(played.targets).cards)
        state = self.changed(
            previous=self,
            move=played,
            events=(event,),
            hands=replaced(self.hands, seat, without(self.hands[seat], [played.card])),
            table=left.loose,
            builds=left.builds,
        )
        if isinstance(event, events.Captured):
            state = state._collect(seat, (played.card, *event.prize.cards))
            if not left:
                sweeps = replaced(self.sweeps, seat, self.sweeps[seat] + 1)
                state = state.changed(events.Swept(seat, played.card), sweeps=sweeps)
        return state.pass_turn(seat + 1)

    def _collect(self, seat: int, cards: Cards) -> Self:
        taken = replaced(self.taken, seat, self.taken[seat] + cards)
        return self.changed(taken=taken, last_capture=seat)

    def pass_turn(self, first: int) -> Self:
        for seat in seats_from(first, len(self.hands)):
            if self.hands[seat]:
                return self.changed(turn=seat)
        return self.deal_again() if self.stock else self.end_round()

    def deal_again(self) -> Self:
        players = len(self.hands)
        piles, stock = deal_in_twos(self.stock, players)
        hands = tuple(arranged(piles[place]) for place in seats_from(-self.dealer - 1, players))
        state = self.changed(self.announce_deal(stock), hands=hands, stock=stock)
        return state.pass_turn(self.dealer + 1)

    def announce_deal(self, stock: Cards) -> events.Dealt:
        return events.Dealt(is_last=not stock)

    def end_round(self) -> Self:
        state, seat = self, self.last_capture
        if seat is not None and self.table:
            state = self._collect(seat, self.table)
            state = state.changed(events.LeftoversTaken(seat, self.table), table=())
        return state.changed(RoundEnded(state._score()), turn=None)

    def _score(self) -> tuple[int, ...]:
        return scoring.round_points(self.score_lines())

    def score_lines(self) -> list[ScoreLine]:
        return scoring.score_lines(self.taken, self.sweeps, self.last_capture, self.rules)


def deal_in_twos(stock: tuple[T, ...], places: int) -> tuple[list[tuple[T, ...]], tuple[T, ...]]:
    """Four cards for each place, two at a time, and the stock that is left."""
    lap = 2 * places
    piles = [stock[at : at + 2] + stock[lap + at : lap + at + 2] for at in range(0, lap, 2)]
    return piles, stock[2 * lap :]
