"""A guided round asks which of Casino's tips bear on the next move, and which moves follow them."""

from collections.abc import Callable, Container, Iterator
from typing import TypeAlias

from cardlab.cards import Card, Rank, Suit
from cardlab.casino.bots.simple import MOST_OF_A_KIND, favourite
from cardlab.casino.engine.events import Built, Captured, Trailed
from cardlab.casino.engine.listing import legal_moves
from cardlab.casino.engine.moves import Move
from cardlab.casino.engine.scoring import scoring_cards
from cardlab.casino.engine.state import State
from cardlab.casino.engine.table import Spread
from cardlab.casino.engine.values import table_values
from cardlab.course.protocol import Cue

Outcomes: TypeAlias = dict[Move, tuple[Trailed | Captured | Built, Spread]]  # and the table left


def tip_cues(state: State, noted: Container[str]) -> Iterator[Cue]:
    """Yield the most pressing first. The tips are for games in which points are wanted."""
    tips = [tip for tip in TIPS if tip in noted]
    if not tips or state.rules.lowest_wins:
        return
    turn = state.turn_of(state.mover)
    outcomes = {move: turn.judge(move) for move in legal_moves(turn, MOST_OF_A_KIND)}
    for tip in tips:
        if moves := TIPS[tip](state, outcomes):
            yield Cue(tip, frozenset(move.card for move in moves), favourite(state, moves))


def _sweeps(state: State, outcomes: Outcomes) -> list[Move]:
    return [move for move, (_did, left) in outcomes.items() if not left]


def _steals(state: State, outcomes: Outcomes) -> list[Move]:
    return [
        move
        for move, (did, _left) in outcomes.items()
        if isinstance(did, Captured) and did.is_steal
    ]


def _keeping_a_face(state: State, outcomes: Outcomes) -> list[Move]:
    faces = {
        move.card.rank
        for move, (did, _left) in outcomes.items()
        if isinstance(did, Captured) and not table_values(move.card.rank, state.rules)
    }
    is_time = faces and not state.stock
    return [move for move in outcomes if move.card.rank not in faces] if is_time else []


def _multiple_builds(state: State, outcomes: Outcomes) -> list[Move]:
    return [
        move
        for move, (did, _left) in outcomes.items()
        if isinstance(did, Built) and did.build.is_multiple
    ]


def _plain_trails(state: State, outcomes: Outcomes) -> list[Move]:
    """Return the harmless trails, where there is nothing else to do and the card matters."""
    scoring = scoring_cards(state.rules)

    def is_plain(card: Card) -> bool:
        return card not in scoring and card.suit is not Suit.SPADES and card.rank is not Rank.TEN

    plain = [move for move in outcomes if is_plain(move.card)]
    must_trail = all(isinstance(did, Trailed) for did, _left in outcomes.values())
    return plain if must_trail and len(plain) < len(outcomes) else []


TIPS: dict[str, Callable[[State, Outcomes], list[Move]]] = {
    "tip-sweep": _sweeps,
    "tip-steal": _steals,
    "tip-keep-faces": _keeping_a_face,
    "tip-multiple-builds": _multiple_builds,
    "tip-guard-prizes": _plain_trails,
}
