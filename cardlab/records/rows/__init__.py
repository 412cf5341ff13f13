"""A round becomes a table here, with a row of plain values for each move."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeAlias

from cardlab.cards import Card, write_cards
from cardlab.game import Names, Points, State, game_of
from cardlab.records.rows.protocol import Effect

Row: TypeAlias = dict[str, Any]


def rows_of(states: Sequence[State], round_number: int, names: Names) -> list[Row]:
    start, score = states[0], states[-1].points
    sides = start.rules.sides(len(start.hands))
    seats, effects = [state.mover for state in states[:-1]], _effects(states)
    bonuses = _bonuses([seat % sides for seat in seats], effects, score or ())
    rows = []
    for index, (seat, effect) in enumerate(zip(seats, effects, strict=True)):
        bonus, is_known = bonuses.get(index, 0), bool(score) or all(effect.taken)
        rows.append(
            {
                "game": start.game,
                "round": round_number,
                "deal": effect.deal,
                "trick": effect.trick,
                "number": index + 1,
                "seat": seat,
                "side": seat % sides,
                "name": names[seat],
                "kind": effect.kind,
                "move": str(states[index + 1].move),
                "cards": write_cards(effect.cards),
                "winner": effect.winner,
                "winner_name": None if effect.winner is None else names[effect.winner],
                "taken": write_cards(effect.taken),
                "points": float(effect.points + bonus) if is_known else None,
                "bonus": float(bonus),
                "cancelled": effect.cancelled,
                "dead": effect.dead,
                "sweep": effect.sweep,
            }
        )
    return rows


def _effects(states: Sequence[State]) -> list[Effect]:
    """A game that says nothing of its moves has all its points in the bonus."""
    if effects := game_of(states[0]).effects:
        return effects().of_moves(states)
    moves = (after.move for _before, after in pairwise(states))
    return [Effect("play", (move,) if isinstance(move, Card) else ()) for move in moves]


def _bonuses(sides: list[int], effects: list[Effect], score: Sequence[Points]) -> dict[int, Points]:
    """Return the points of each side that no move brought, by the index of its last move."""
    rest = dict(enumerate(score))
    for side, effect in zip(sides, effects, strict=True) if score else ():
        rest[side] -= effect.points
    last = {side: index for index, side in enumerate(sides)}
    return {last[side]: points for side, points in rest.items() if side in last}
