"""This says what came of each move in a round of Casino, for a record's rows."""

from collections.abc import Sequence
from itertools import pairwise

from cardlab.cards import Card, Cards
from cardlab.casino.engine import events
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import prize_points
from cardlab.casino.engine.state import State
from cardlab.records.rows.protocol import Effect


def of_moves(states: Sequence[State]) -> list[Effect]:
    """What is left at the end, and the point for it, go to the last capture."""
    rules, deal = states[0].rules, 1
    effects: dict[Card, Effect] = {}  # by the card played, of which the pack has one copy
    last: Effect | None = None
    for _before, after in pairwise(states):
        for event in after.events:
            match event:
                case events.Trailed(card=card):
                    effects[card] = Effect("trail", (card,), deal)
                case events.Built(card=card):
                    effects[card] = Effect("build", (card,), deal)
                case events.Captured(seat=seat, card=card, prize=prize):
                    effects[card] = last = Effect("capture", (card,), deal)
                    _collect(last, seat, (card, *prize.cards), effects, rules)
                case events.Swept(card=card):
                    effects[card].sweep = True
                    effects[card].points += rules.sweep
                case events.LeftoversTaken(seat=seat, cards=cards):
                    # The last capture may have come before the record starts.
                    _collect(last or Effect("capture"), seat, cards, effects, rules)
                case events.Dealt():
                    deal += 1
    if last and states[-1].is_over:
        last.points += rules.last_capture
    return [*effects.values()]


def _collect(
    capture: Effect, seat: int, cards: Cards, effects: dict[Card, Effect], rules: Rules
) -> None:
    capture.taken += cards
    capture.points += prize_points(cards, rules)
    for card in effects.keys() & cards:
        effects[card].winner = seat
