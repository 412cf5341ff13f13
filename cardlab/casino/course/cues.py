"""A guided round asks which rules of Casino have just come up, and which bear on the next move."""

from collections.abc import Container, Iterator

from cardlab.cards import Card
from cardlab.casino.course.tip_cues import tip_cues
from cardlab.casino.engine.building import owned_values
from cardlab.casino.engine.events import Built, Captured, Dealt, LeftoversTaken, Swept, Trailed
from cardlab.casino.engine.listing import legal_moves
from cardlab.casino.engine.state import State
from cardlab.casino.engine.values import table_values
from cardlab.course.protocol import Cue
from cardlab.game import Event, RoundEnded

_MOST_OF_A_KIND = 5  # moves to look at; a crowded table has millions


def rule_behind(event: Event) -> str | None:
    if isinstance(event, Dealt):
        return "last-deal" if event.is_last else "dealing"
    return {Swept: "sweep", LeftoversTaken: "last-capture", RoundEnded: "game-end"}.get(type(event))


def find_cues(state: State, noted: Container[str]) -> Iterator[Cue]:
    yield from tip_cues(state, noted)
    seat = state.mover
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


def _rule_of(event: Trailed | Captured | Built, state: State) -> str:
    if isinstance(event, Trailed):
        return "trailing"
    if isinstance(event, Built):
        return "raising" if event.is_raise else "building"
    if event.prize.builds:
        return "capturing-builds"
    if any(card.rank is not event.card.rank for card in event.prize.loose):
        return "combining"
    return "pairing" if table_values(event.card.rank, state.rules) else "face-cards"
