"""This is the whole notation of a plain trick game, and a part that every trick game needs."""

from itertools import cycle
from typing import Generic, TypeVar

from cardlab.cards import Cards, in_order
from cardlab.game import Move, Names, Rules, game_of, seats_from
from cardlab.game.tricks import TrickState, read_card_move
from cardlab.records.header import Header, write_piles
from cardlab.records.lines import Line
from cardlab.records.names import write_seat
from cardlab.records.vocabulary import Vocabulary

S = TypeVar("S", bound=TrickState)


def hands_before(trick: Cards, leader: int, hands: tuple[Cards, ...]) -> tuple[Cards, ...]:
    """Return the hands with the cards of a trick put back into them."""
    held = [list(hand) for hand in hands]
    for seat, card in zip(cycle(seats_from(leader, len(hands))), trick):
        held[seat].append(card)
    return tuple(map(in_order, held))


class TrickNotation(Generic[S]):
    """This `Notation` starts a round with `Game.position(hands, leader=, taken=, rules=)`."""

    vocabulary = Vocabulary()
    read_move = staticmethod(read_card_move)

    def read(self, header: Header, rules: Rules, _round_number: int) -> S:
        hands, taken = header.piles("hand"), header.piles("taken")
        leader, dealer = header.seat("turn"), header.seat("dealer")
        if leader is None:
            leader = 0 if dealer is None else (dealer + 1) % header.players
        header.finish()
        state: S = game_of(rules).position(hands, leader=leader, taken=taken, rules=rules)
        return state if dealer is None else state.changed(dealer=dealer)

    def write(self, state: TrickState, names: Names, _round_number: int) -> list[Line]:
        return [
            Line("Dealer", write_seat(state.dealer, names)),
            *write_piles("Hand", state.hands),
            *write_piles("Taken", state.taken),
            Line("Turn", write_seat(state.leader, names)),
        ]

    def rewound(self, state: S) -> tuple[S, list[Move]]:
        hands = hands_before(state.trick, state.leader, state.hands)
        return state.changed(hands=hands, trick=(), turn=state.leader), [*state.trick]
