"""This says what came of each move in a round of Hearts, for a record's rows."""

from collections.abc import Sequence
from itertools import pairwise

from cardlab.cards import Card
from cardlab.game import first_of
from cardlab.hearts.engine.events import Cancelled, TrickDied, TrickWon
from cardlab.hearts.engine.moves import Discard, Pass
from cardlab.hearts.engine.scoring import cost
from cardlab.hearts.engine.state import State
from cardlab.records.rows.protocol import Effect


def of_moves(states: Sequence[State]) -> list[Effect]:
    """A trick's cards and points go to the last card that its winner played to it."""
    effects: list[Effect] = []
    number = 1
    on_table: list[tuple[int, Effect]] = []  # with the seat that played each
    for before, after in pairwise(states):
        seat = before.mover
        match after.move:
            case Pass(cards):
                effect = Effect("pass", cards)
            case Discard(cards):
                effect = Effect("discard", cards, winner=seat)
                _collect(effect, seat, before, after)
            case Card() as card:
                on_table.append((seat, effect := Effect("play", (card,), trick=number)))
                _judge([each for _seat, each in on_table if not each.dead], after)
            case _:
                effect = Effect("moon")
        effects.append(effect)
        if won := first_of(TrickWon, after.events):
            for _seat, each in on_table:
                each.winner = won.seat
            if winning := dict(on_table).get(won.seat):  # or the record starts after that card
                _collect(winning, won.seat, before, after)
            number, on_table = number + 1, []
    return effects


def _judge(layer: list[Effect], after: State) -> None:
    twins, is_dead = first_of(Cancelled, after.events), bool(first_of(TrickDied, after.events))
    for effect in layer:
        effect.cancelled |= twins is not None and twins.card in effect.cards
        effect.dead = is_dead


def _collect(effect: Effect, seat: int, before: State, after: State) -> None:
    """The pile tells what was taken, as an unseen kitty goes there too."""
    effect.taken = after.taken[seat][len(before.taken[seat]) :]
    effect.points = cost(effect.taken, after.rules)
