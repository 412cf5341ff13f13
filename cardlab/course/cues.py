"""Which rules have just come into play, and which bear on the move that is due."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from cardlab.cards import Card
from cardlab.casino.engine import events as casino
from cardlab.casino.engine.building import owned_values
from cardlab.casino.engine.listing import legal_moves
from cardlab.casino.engine.state import State as CasinoState
from cardlab.casino.engine.values import table_values
from cardlab.game import Event, Move, RoundEnded, State
from cardlab.hearts.engine import events as hearts
from cardlab.hearts.engine.state import Phase
from cardlab.hearts.engine.state import State as HeartsState

_MOST_OF_A_KIND = 5  # moves to look at; a crowded table has millions


@dataclass(frozen=True)
class Cue:
    rule: str
    cards: frozenset[Card] = frozenset()  # those in hand that it is about
    advice: Move | None = None  # a move that follows a tip


def rule_behind(event: Event) -> str | None:
    match event:
        case hearts.Cancelled():
            return "cancellation"
        case hearts.TrickDied():
            return "dead-trick"
        case hearts.TrickWon(card=None):
            return "dead-last-trick"
        case hearts.TrickWon():
            return "points" if event.points else None
        case hearts.KittyTaken():
            return "kitty"
        case hearts.MoonShot():
            return "moon"
        case casino.Dealt():
            return "last-deal" if event.is_last else "dealing"
        case casino.Swept():
            return "sweep"
        case casino.LeftoversTaken():
            return "last-capture"
        case RoundEnded():
            return "game-end"
    return None


def cues(state: State) -> list[Cue]:
    """For the player to move, the most pressing first."""
    return [] if state.turn is None else list(_CUES[state.game](state, state.turn))


def _in_hearts(state: HeartsState, seat: int) -> Iterator[Cue]:
    if state.phase is not Phase.PLAY:
        yield Cue({Phase.PASS: "passing", Phase.DISCARD: "kitty"}.get(state.phase, "moon"))
        return
    allowed, rule = state._limit(state.hands[seat])
    yield Cue(rule or ("void" if state.layer else "winning-tricks"), frozenset(allowed))


def _in_casino(state: CasinoState, seat: int) -> Iterator[Cue]:
    turn = state.turn_of(seat)
    found: dict[str, set[Card]] = {}
    for move in legal_moves(turn, _MOST_OF_A_KIND):
        event, left = turn.judge(move)
        rule = _rule_of(event, state) if left else "sweep"
        found.setdefault(rule, set()).add(move.card)
    if owned_values(state.builds, seat) and "trailing" not in found:
        yield Cue("no-trailing", frozenset().union(*found.values()))
    order = "sweep capturing-builds raising combining face-cards pairing building trailing"
    yield from (Cue(rule, frozenset(found[rule])) for rule in order.split() if rule in found)


def _rule_of(event: casino.Trailed | casino.Captured | casino.Built, state: CasinoState) -> str:
    if isinstance(event, casino.Trailed):
        return "trailing"
    if isinstance(event, casino.Built):
        return "raising" if event.is_raise else "building"
    if event.prize.builds:
        return "capturing-builds"
    if any(card.rank is not event.card.rank for card in event.prize.loose):
        return "combining"
    return "pairing" if table_values(event.card.rank, state.rules) else "face-cards"


_CUES: dict[str, Callable[[Any, int], Iterator[Cue]]] = {"hearts": _in_hearts, "casino": _in_casino}
