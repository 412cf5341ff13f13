"""These are the questions of fact that an exercise can ask about Casino."""

from collections.abc import Callable, Mapping
from functools import partial

from cardlab.cards import Card
from cardlab.casino.engine.dealing import deals_to_come
from cardlab.casino.engine.events import Built, Captured, Dealt, Swept, Trailed
from cardlab.casino.engine.moves import Capture, Move
from cardlab.casino.engine.scoring import MOST_CARDS, MOST_SPADES, scoring_cards
from cardlab.casino.engine.state import State
from cardlab.casino.engine.values import capture_values, table_values
from cardlab.course.facts.fact import Answer, Asked, Fact
from cardlab.game import Event, first_of
from cardlab.language import N_, say

# The facts that ask for the cards with some kind of move, and the test of such a move's event.
KINDS_OF_MOVE: dict[str, Callable[[Event], bool]] = {
    "playable": lambda _event: True,
    "can capture": lambda event: isinstance(event, Captured),
    "can build": lambda event: isinstance(event, Built),
    "can raise": lambda event: isinstance(event, Built) and event.is_raise,
    "can trail": lambda event: isinstance(event, Trailed),
}


def _can(kind: str, asked: Asked[State]) -> Answer:
    turn, test = asked.state.turn_of(asked.seat), KINDS_OF_MOVE[kind]
    moves = (move for move in asked.moves() if isinstance(move, Move))
    return frozenset(move.card for move in moves if test(turn.judge(move)[0]))


def _captures(asked: Asked[State]) -> list[Capture]:
    return [move for move in asked.moves() if isinstance(move, Capture)]


def _targets(asked: Asked[State]) -> Answer:
    card = Card.parse(asked.subject)
    captures = (move for move in _captures(asked) if move.card is card)
    return frozenset(target for move in captures for target in move.targets)


def _value(asked: Asked[State]) -> int:
    card, rules = Card.parse(asked.subject), asked.state.rules
    values = capture_values(card, rules) if card in asked.hand else table_values(card.rank, rules)
    if len(values) != 1:
        raise ValueError(say(N_("The {card} does not have exactly one value."), card=card))
    return values[0]


def _scoring_cards(asked: Asked[State]) -> Answer:
    return frozenset(asked.hand) & scoring_cards(asked.state.rules)


def _sweeper(asked: Asked[State]) -> Answer:
    def first(end: State) -> int | None:
        return swept.seat if (swept := first_of(Swept, end.events)) else None

    return asked.certain((Swept, Dealt), first)


def _paid_for(title: str, asked: Asked[State]) -> int | None:
    lines = (line for line in asked.at_the_end().score_lines() if line.title == title)
    return next((side for line in lines for side, paid in enumerate(line.points) if paid), None)


def _majority(title: str) -> Fact[State]:
    return Fact("predict", partial(_paid_for, title), focus="piles", nobody=True, of_sides=True)


own_facts: Mapping[str, Fact[State]] = {
    "playable": Fact("pick", partial(_can, "playable"), tries="trail {}".format),
    "can capture": Fact("pick", partial(_can, "can capture")),
    "can build": Fact("pick", partial(_can, "can build")),
    "can raise": Fact("pick", partial(_can, "can raise")),
    "can trail": Fact("pick", partial(_can, "can trail"), tries="trail {}".format),
    "targets of": Fact("pick", _targets, "table", has_subject=True),
    "no value": Fact(
        "pick",
        lambda asked: asked.in_hand(lambda card: not capture_values(card, asked.state.rules)),
    ),
    "scoring cards": Fact("pick", _scoring_cards),
    "value of": Fact("count", _value, has_subject=True),
    "most cards": Fact(
        "count", lambda asked: max((len(move.targets) for move in _captures(asked)), default=0)
    ),
    "table size": Fact("count", lambda asked: len(asked.state.table), focus="no cards"),
    "table at next deal": Fact(
        "count", lambda asked: asked.certain((Dealt,), lambda end: len(end.table))
    ),
    "deals to come": Fact("count", lambda asked: deals_to_come(asked.state)),
    "sweeper": Fact("predict", _sweeper, nobody=True),
    "last capturer": Fact(
        "predict", lambda asked: asked.certain((), lambda end: end.last_capture), nobody=True
    ),
    "wins most cards": _majority(MOST_CARDS),
    "wins most spades": _majority(MOST_SPADES),
}
