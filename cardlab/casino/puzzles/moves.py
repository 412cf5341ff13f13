"""This module lists a position's moves, the most tempting first, and puts them in words."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from cardlab.cards import Card
from cardlab.casino.engine.moves import Capture, Move, Trail
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import State
from cardlab.language import N_, say


@cache
def without_building(rules: Rules) -> Rules:
    return replace(rules, building=False)


def with_building_off(state: State) -> State:
    """Return a state with the same captures and trails, which lists them in a third of the time."""
    return state.changed(rules=without_building(state.rules))


def moves_at(state: State) -> list[Move]:
    """Return the legal moves: the largest capture first, then the builds, then the trails."""

    def appeal(move: Move) -> tuple[bool, int, str]:
        size = 0 if isinstance(move, Trail) else len(move.targets)
        return isinstance(move, Capture), size, str(move)

    return sorted(state.legal_moves(), key=appeal, reverse=True)


def tempting_moves(state: State) -> list[Move]:
    is_last_card = len(state.hands[state.mover]) == 1  # which cannot build
    return moves_at(with_building_off(state) if is_last_card else state)


def captures_at(state: State) -> list[Capture]:
    """Return the captures, the largest first."""
    return [move for move in moves_at(with_building_off(state)) if isinstance(move, Capture)]


def card_of(move: Move) -> Card:
    return move.card


def in_words(move: Move) -> str:
    return say(N_("trail the {card}"), card=move.card) if isinstance(move, Trail) else move.label


def for_example(moves: Iterable[Move]) -> str:
    return say(N_("Like this: {moves}."), moves="; ".join(map(in_words, moves)))
