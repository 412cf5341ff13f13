"""The moves of a position, the most tempting first, and examples of them in words."""

from collections.abc import Iterable
from typing import Any

from cardlab.casino.engine.moves import Capture
from cardlab.coach.puzzles import playing
from cardlab.coach.puzzles.recipe import Position
from cardlab.game import Move
from cardlab.language import N_, say


def moves_at(state: Position) -> list[Any]:
    return playing.by_temptation(state.legal_moves())


def captures_at(state: Position) -> list[Capture]:
    """The largest first."""
    return [move for move in moves_at(playing.unbuilt(state)) if isinstance(move, Capture)]


def for_example(moves: Iterable[Move]) -> str:
    return say(N_("Like this: {moves}."), moves="; ".join(map(playing.in_words, moves)))
