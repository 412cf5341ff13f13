"""This package is the `Puzzles` of Hearts."""

from cardlab.cards import Card
from cardlab.hearts.engine.moves import Move
from cardlab.hearts.engine.state import State
from cardlab.hearts.puzzles.topics import TOPICS as TOPICS

RULE_UNDER_TIP: dict[str, str] = {}


def tempting_moves(state: State) -> list[Move]:
    """Return the legal moves, the highest card first."""

    def appeal(move: Move) -> tuple[int, str]:
        return move.rank if isinstance(move, Card) else 0, str(move)

    return sorted(state.legal_moves(), key=appeal, reverse=True)


def card_of(move: Move) -> Card | None:
    return move if isinstance(move, Card) else None


def in_words(move: Move) -> str:
    return move.label
