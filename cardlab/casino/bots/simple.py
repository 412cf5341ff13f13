"""These are the random bot and the beginner at Casino."""

import random
from collections.abc import Iterable
from functools import partial

from cardlab.cards import Card, shuffled
from cardlab.casino.bots.worth import added_up
from cardlab.casino.engine.events import Built, Captured
from cardlab.casino.engine.listing import legal_moves
from cardlab.casino.engine.moves import Move
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import SPADES, prizes
from cardlab.casino.engine.state import State
from cardlab.casino.engine.view import View

MOST_OF_A_KIND = 20  # captures of one card, or builds of one value: a crowded table has millions
BUILD_SURVIVES = 0.5  # a rough chance that nobody takes a build first


def at_random(view: View, rng: random.Random) -> Move:
    return _candidates(view.sample(rng), rng)[0]


def beginner(view: View, rng: random.Random) -> Move:
    """Take the most that can be had now, or else build, or else trail a worthless card."""
    state = view.sample(rng)
    return favourite(state, _candidates(state, rng))


def favourite(state: State, moves: Iterable[Move]) -> Move:
    return max(moves, key=partial(_liking, state))


def _candidates(state: State, rng: random.Random) -> tuple[Move, ...]:
    return shuffled(legal_moves(state.turn_of(state.mover), MOST_OF_A_KIND), rng)


def _liking(state: State, move: Move) -> float:
    rules = state.rules
    event, left = state.turn_of(state.mover).judge(move)
    if isinstance(event, Captured):
        gain = _worth((move.card, *event.prize.cards), rules) + (0 if left else rules.sweep)
    elif isinstance(event, Built):
        gain = BUILD_SURVIVES * _worth(event.build.cards, rules)
    else:
        gain = -_worth([move.card], rules) / 2
    return -gain if rules.lowest_wins else gain


def _worth(cards: Iterable[Card], rules: Rules) -> float:
    """Return the cards' points, and their share of the majorities: 27 cards, or 7 spades."""
    scoring = prizes(rules)
    return added_up(
        sum(worth for _title, group, worth in scoring if card in group)
        + rules.most_cards / 27
        + (rules.most_spades / 7 if card in SPADES else 0)
        for card in cards
    )
