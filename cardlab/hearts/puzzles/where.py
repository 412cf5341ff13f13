"""Quick tests that pick the positions of Hearts at which to ask."""

from cardlab.coach.puzzles.recipe import Position, Test
from cardlab.hearts.engine.scoring import (
    HEARTS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    moon_shooter,
    penalties,
)
from cardlab.hearts.engine.state import Phase


def to_come(least: int, most: int) -> Test:
    """So many players have yet to play to a trick that has been led."""
    return lambda state: state.layer and least <= len(state.hands) - len(state.layer) <= most


def on_lead(state: Position) -> bool:
    return state.turn is not None and state.phase is Phase.PLAY and not state.trick


def later_trick(state: Position) -> bool:
    return not state.first_trick


def after_a_throw(state: Position) -> bool:
    return bool(state.layer and state.layer[-1].suit is not state.layer[0].suit)


def can_follow(state: Position) -> bool:
    return any(card.suit is state.layer[0].suit for card in state.hands[state.turn])


def lead_is_cancelled(state: Position) -> bool:
    return bool(state.layer and state.layer.count(state.layer[0]) > 1)


def no_twins(state: Position) -> bool:
    return len({*state.trick}) == len(state.trick) and not state.dead


def has_twins(state: Position) -> bool:
    return len({*state.layer}) < len(state.layer)


def has_the_queen(state: Position) -> bool:
    return state.turn is not None and QUEEN_OF_SPADES in state.hands[state.turn]


def has_a_choice(state: Position) -> bool:
    return len(state.legal_moves()) > 1


def points_are_out(state: Position) -> bool:
    return not PENALTY_CARDS.isdisjoint(sum(state.hands, state.trick))


def costly_dead_layer(state: Position) -> bool:
    return len(state.dead) == len(state.hands) and not PENALTY_CARDS.isdisjoint(state.dead)


def only_a_queen_has_fallen(state: Position) -> bool:
    plays = [step.move for step in state.since()] if state.hearts_broken else []
    return bool(plays) and not any(move in HEARTS for move in plays)


def discarded_points(state: Position) -> bool:
    return not PENALTY_CARDS.isdisjoint(state.buried)


def is_a_moon(state: Position) -> bool:
    return moon_shooter(state.taken, state.rules) is not None


def may_stop_a_moon(state: Position) -> bool:
    """With a heart above one of seat 0's."""
    own, shooters = ([c for c in state.hands[seat] if c in HEARTS] for seat in (state.turn, 0))
    return bool(state.turn and own and shooters and max(own) > min(shooters))


def has_a_big_pile(state: Position) -> bool:
    return any(queens and hearts >= 5 for hearts, queens in map(penalties, state.taken))
